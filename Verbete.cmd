@echo off
rem A double click opens Verbete in the browser, on Windows.
rem Its messages are worded with no accents, which cmd.exe would print in the wrong code page. Node prints them well.
setlocal
title Verbete
if not exist "%~dp0scripts\launch.cjs" goto zipped

rem A Node that was just installed may not be on Explorer's PATH yet.
set "PATH=%PATH%;%ProgramFiles%\nodejs"
call node --version >nul 2>nul
if not %errorlevel%==0 goto nonode

pushd "%~dp0"
call node scripts\launch.cjs %*
if %errorlevel%==0 exit /b 0
goto wait

:zipped
echo Falta extrair o ZIP: abra-o, clique em Extrair Tudo e use o arquivo Verbete da pasta nova.
goto wait

:nonode
echo O Verbete precisa do Node.js, um programa gratuito. Baixe-o em https://nodejs.org/pt, instale-o e abra este arquivo de novo.

:wait
echo.
pause
exit /b 1
