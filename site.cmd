@echo off
rem Build the browser edition into a folder, for any host that serves files. See site --help.
call "%~dp0scripts\bootstrap.cmd" site %*
exit /b %errorlevel%
