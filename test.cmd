@echo off
rem Run the tests. Arguments go to pytest; `-n 0` keeps to one process.
call "%~dp0scripts\bootstrap.cmd" test %*
exit /b %errorlevel%
