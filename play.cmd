@echo off
rem Start the table and open it in the browser. Arguments go to `sparrow serve`.
call "%~dp0scripts\bootstrap.cmd" play %*
if not errorlevel 1 exit /b 0
rem After a double click, the window would close on the explanation.
pause
exit /b 1
