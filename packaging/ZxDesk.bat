@echo off
rem Opens ZxDesk on a double click.
setlocal DisableDelayedExpansion

set "ZXDESK_PYTHON="
call :try py -3
call :try python
call :try python3
if not defined ZXDESK_PYTHON goto no_python

rem A Python from pyenv-win is itself a batch file, which would never return here without "call".
call %ZXDESK_PYTHON% "%~dp0launch.py" %*
set "ZXDESK_STATUS=%errorlevel%"
goto finish

:no_python
>&2 echo ZxDesk needs Python 3.11 or newer, and none was found.
>&2 echo Get it from https://www.python.org/downloads/ and open ZxDesk again.
set "ZXDESK_STATUS=1"

:finish
rem A double click passes no arguments, and its window would close over the message.
if not "%ZXDESK_STATUS%"=="0" if "%~1"=="" pause
exit /b %ZXDESK_STATUS%

rem Running it is the only sure test: "python" may be a stub that points to the Microsoft Store.
:try
if defined ZXDESK_PYTHON exit /b
call %* -c "import sys; sys.exit(sys.version_info < (3, 11))" <nul >nul 2>&1
if "%errorlevel%"=="0" set "ZXDESK_PYTHON=%*"
exit /b
