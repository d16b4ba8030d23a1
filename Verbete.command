#!/bin/bash
# A double click opens Verbete in the browser, on macOS. On Linux, run it from a terminal.
cd "$(dirname "$0")" || exit

# Finder's PATH may lack the places where Node's installer, Homebrew, Volta and nvm put it.
PATH="$PATH:/usr/local/bin:/opt/homebrew/bin:$HOME/.volta/bin"
nvm="${NVM_DIR:-$HOME/.nvm}/nvm.sh"
if ! command -v node >/dev/null && [ -f "$nvm" ]; then . "$nvm"; fi

if [ ! -f scripts/launch.cjs ]; then
  echo 'Este arquivo precisa ficar na pasta do Verbete. Descompacte o ZIP inteiro, e abra-o de lá.'
elif ! command -v node >/dev/null; then
  echo 'O Verbete precisa do Node.js, que é gratuito. Instale a versão LTS, de https://nodejs.org/pt, e abra este arquivo de novo.'
elif node scripts/launch.cjs "$@"; then
  exit
fi
printf '\nAperte Enter para fechar.'
read -r
exit 1
