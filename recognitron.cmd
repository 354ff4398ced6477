@echo off
rem Runs the command line. In a checkout, build it first with: mvn -Dquick -DskipTests package
setlocal DisableDelayedExpansion

set "root=%~dp0."
set "jar=%root%\recognitron-cli.jar"
if exist "%root%\pom.xml" set "jar=%root%\cli\target\recognitron-cli.jar"
if not exist "%jar%" (
  echo recognitron: build it first, with: mvn -Dquick -DskipTests package 1>&2
  exit /b 1
)

set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME:"=%\bin\java"
if defined JAVA_HOME if not exist "%java%.exe" (
  echo recognitron: Java 17 or later is needed, and JAVA_HOME holds none 1>&2
  exit /b 1
)

"%java%" "@%root%\jvm.options" "-Drecognitron.home=%root%" %RECOGNITRON_OPTS% -jar "%jar%" %*
exit /b %ERRORLEVEL%
