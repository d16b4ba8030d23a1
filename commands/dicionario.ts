import { action, type Command, view } from '../src/app/command.js';
import { asNewList } from '../src/classroom/lists/forms.js';
import { acceptOffer, addWords, undoAddition } from '../src/dictionary/add.js';
import { clueOption } from '../src/dictionary/asked.js';
import { exportWords, listWords } from '../src/dictionary/browse.js';
import { clearWords, editWord, keepWords, removeWords, undoRemoval } from '../src/dictionary/edit.js';
import { ANSWERS } from '../src/dictionary/import-form.js';
import * as imports from '../src/dictionary/import.js';
import { categoryOption, levelOption } from '../src/games/options.js';
import { hidden, PAGE, reference, required, text, withDetails } from '../src/handler/options.js';
import { CLEAR } from '../src/words/entry.js';

const batchId = reference('lote');
const importRef = { id: reference('lista'), version: reference('v') };
const listCategory = categoryOption('Para as palavras que vierem sem categoria');

export const dicionario: Command = {
  name: 'dicionario',
  description: 'As palavras deste servidor',
  access: 'editors',
  subcommands: [
    {
      name: 'add',
      description: 'Adiciona palavras ao servidor',
      typed: action(
        {
          words: required(text('palavra', 'Uma palavra ou expressão, ou várias separadas por vírgula')),
          category: categoryOption('O tema, como “frutas” ou “semana 1”'),
          clue: clueOption('O significado, em uma frase'),
          level: levelOption('A dificuldade'),
        },
        addWords,
        { submit: 'Adicionar' },
      ),
    },
    {
      name: 'editar',
      description: 'Muda a grafia, a categoria, a dica ou o nível de uma palavra',
      typed: action(
        {
          word: required(text('palavra', 'Qual palavra', { suggests: 'words' })),
          category: categoryOption(`A nova categoria, ou ${CLEAR} para apagar`),
          clue: clueOption(`A nova dica, ou ${CLEAR} para apagar`),
          level: withDetails({ onPage: { blank: 'Não mudar' } }, levelOption('O novo nível')),
          spelling: text('grafia', 'A palavra escrita do jeito certo'),
          list: text('lista', 'Se a palavra está em mais de uma categoria, em qual delas mudar', {
            suggests: 'categories',
          }),
        },
        editWord,
        { submit: 'Salvar' },
      ),
    },
    {
      name: 'remover',
      description: 'Tira palavras dos sorteios deste servidor',
      typed: action(
        {
          words: required(text('palavra', 'Uma palavra, ou várias separadas por vírgula', { suggests: 'words' })),
          category: withDetails(
            { onPage: { help: 'Tirar só desta lista' } },
            categoryOption('Tirar só desta categoria'),
          ),
        },
        removeWords,
        { submit: 'Remover' },
      ),
    },
    {
      name: 'limpar',
      description: 'Remove uma categoria inteira, ou todas as palavras do servidor',
      typed: action(
        {
          category: categoryOption('Só esta categoria'),
          confirmed: hidden('confirmar', (words) => Number(words ?? 0)),
        },
        clearWords,
      ),
    },
    {
      name: 'listar',
      description: 'Mostra as palavras do servidor',
      typed: view(
        {
          category: categoryOption('Só as desta categoria'),
          search: text('busca', 'Só as que contêm este trecho'),
          page: PAGE,
        },
        listWords,
        { submit: 'Ver' },
      ),
    },
    {
      name: 'importar',
      description: 'Adiciona as palavras de uma planilha, um documento ou um arquivo de texto',
      typed: action(
        {
          file: required(text('arquivo', 'Um arquivo .xlsx, .ods, .docx, .csv ou .txt de até 5 MB', { type: 'file' })),
          category: listCategory,
        },
        imports.importList,
        { adjust: asNewList },
      ),
    },
    {
      name: 'colar',
      description: 'Adiciona as palavras de uma lista que você copiou',
      typed: action({ category: listCategory }, imports.askForList),
    },
    { name: 'exportar', description: 'Baixa as palavras do servidor em uma planilha', typed: action({}, exportWords) },
  ],
  buttons: {
    atualizar: action({ batchId }, acceptOffer),
    desfazer: action({ batchId }, undoAddition),
    restaurar: action({ batchId }, undoRemoval),
    manter: action({}, keepWords),
    colada: action({ category: listCategory }, imports.importPasted),
    ajustar: action(importRef, imports.askForAdjustments),
    ajustada: action({ ...importRef, ...ANSWERS }, imports.adjustImport),
    gravar: action(importRef, imports.confirmImport),
  },
};
