<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.github.recognitron</groupId>
    <artifactId>recognitron-parent</artifactId>
    <version>0.2.0-SNAPSHOT</version>
  </parent>

  <artifactId>recognitron-speech-weights</artifactId>
  <name>Recognitron Speech Weights</name>
  <description>The trained speech net that words and their spotter hear through. It holds no code.</description>

  <properties>
    <module.name>io.github.recognitron.speech</module.name>
  </properties>
</project>
