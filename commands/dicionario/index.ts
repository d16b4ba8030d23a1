import type { OptionSpec } from '../../src/screen/app.js';
import type { Command } from '../core/command.js';
import { categoryOption, levelOption } from '../core/options.js';
import { add, importList, undo, update } from './add.js';
import { CLEAR, edit, remove } from './edit.js';
import { exportList, list } from './list.js';

const EXISTING_WORD: OptionSpec = {
  name: 'palavra',
  description: 'Qual palavra',
  type: 'text',
  required: true,
  suggests: 'words',
};

export const dicionario = {
  name: 'dicionario',
  description: 'As palavras deste servidor',
  access: 'editors',
  subcommands: [
    {
      name: 'add',
      description: 'Adiciona palavras ao servidor',
      options: [
        {
          name: 'palavra',
          description: 'Uma palavra ou expressão, ou várias separadas por vírgula',
          type: 'text',
          required: true,
        },
        categoryOption('O tema, como “frutas” ou “semana 1”'),
        { name: 'dica', description: 'O significado, em uma frase', type: 'text', prose: true },
        levelOption('A dificuldade'),
      ],
      run: add,
    },
    {
      name: 'editar',
      description: 'Muda a categoria, a dica ou o nível de uma palavra',
      options: [
        EXISTING_WORD,
        categoryOption(`A nova categoria, ou ${CLEAR} para apagar`),
        { name: 'dica', description: `A nova dica, ou ${CLEAR} para apagar`, type: 'text', prose: true },
        levelOption('O novo nível'),
      ],
      run: edit,
    },
    {
      name: 'remover',
      description: 'Tira uma palavra dos sorteios deste servidor',
      options: [EXISTING_WORD],
      run: remove,
    },
    {
      name: 'listar',
      description: 'Mostra as palavras do servidor',
      options: [
        categoryOption('Só as desta categoria'),
        { name: 'busca', description: 'Só as que contêm este trecho', type: 'text' },
      ],
      run: list,
    },
    {
      name: 'importar',
      description: 'Adiciona as palavras de uma planilha ou de um arquivo de texto',
      options: [
        {
          name: 'arquivo',
          description: 'Um arquivo .xlsx, .csv, .tsv ou .txt de até 5 MB',
          type: 'file',
          required: true,
        },
        categoryOption('Para as palavras que vierem sem categoria'),
      ],
      run: importList,
    },
    { name: 'exportar', description: 'Baixa as palavras do servidor em uma planilha', run: exportList },
  ],
  actions: { atualizar: update, desfazer: undo },
} satisfies Command;
