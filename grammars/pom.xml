<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.github.recognitron</groupId>
    <artifactId>recognitron-parent</artifactId>
    <version>0.2.0-SNAPSHOT</version>
  </parent>

  <artifactId>recognitron-grammars</artifactId>
  <name>Recognitron Grammars</name>
  <description>Grammars and automata that recognise and repair noisy strings and trees.</description>

  <properties>
    <module.name>io.github.recognitron.grammars</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>io.github.recognitron</groupId>
      <artifactId>recognitron-core</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>io.github.recognitron</groupId>
      <artifactId>recognitron-axiom-testkit</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
