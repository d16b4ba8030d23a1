/** The words of the game that this player or channel has open, each with its number and direction. */
export async function wordsOfGrid(db, serverId, ownerId) {
  const { secrets } = await db.game.findFirst({
    where: { serverId, ownerId, kind: 'cruzadas', endedAt: null },
    orderBy: { touchedAt: 'desc' },
  });
  return secrets.map(({ word, clue, extra }) => ({ word, clue, ...extra }));
}

export const SCIENCE = {
  CÉLULA: 'Menor unidade de um ser vivo.',
  NÚCLEO: 'Guarda o material genético.',
  FOTOSSÍNTESE: 'Como as plantas fazem o próprio alimento.',
  'CADEIA ALIMENTAR': 'Quem come quem, em ordem.',
  CORAÇÃO: 'Bombeia o sangue.',
  'SER-VIVO': 'Nasce, cresce e morre.',
  H2O: 'A fórmula da água.',
  HORMÔNIO: 'Mensageiro químico do corpo.',
};

export const importList = (editor, list, categoria) => {
  const lines = ['palavra;dica', ...Object.entries(list).map((pair) => pair.join(';'))];
  return editor.type('/dicionario importar', { arquivo: { bytes: Buffer.from(lines.join('\n')) }, categoria });
};
