@echo off
rem Runs pangrid's jar. It needs Java 17 or newer, and passes JAVA_OPTS to it.
setlocal
set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java"
set "tier=-XX:TieredStopAtLevel=1"
if "%~1"=="solve" set "tier="
"%java%" %tier% %JAVA_OPTS% -jar "%~dp0..\lib\pangrid.jar" %*
exit /b %ERRORLEVEL%
