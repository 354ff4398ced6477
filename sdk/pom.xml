<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.github.recognitron</groupId>
    <artifactId>recognitron-parent</artifactId>
    <version>0.2.0-SNAPSHOT</version>
  </parent>

  <artifactId>recognitron-sdk</artifactId>
  <name>Recognitron SDK</name>
  <description>Ready-made recognisers and their model files: the one dependency that most users take.</description>

  <properties>
    <module.name>io.github.recognitron.sdk</module.name>
    <test.jvm.flags>--add-modules=jdk.incubator.vector</test.jvm.flags>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.ejml</groupId>
      <artifactId>ejml-ddense</artifactId>
    </dependency>
    <dependency>
      <groupId>io.github.recognitron</groupId>
      <artifactId>recognitron-core</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>io.github.recognitron</groupId>
      <artifactId>recognitron-model-operators</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>io.github.recognitron</groupId>
      <artifactId>recognitron-similarity</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>io.github.recognitron</groupId>
      <artifactId>recognitron-classifiers</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>io.github.recognitron</groupId>
      <artifactId>recognitron-recall-engine</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>io.github.recognitron</groupId>
      <artifactId>recognitron-trees</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>io.github.recognitron</groupId>
      <artifactId>recognitron-grammars</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>io.github.recognitron</groupId>
      <artifactId>recognitron-io</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>io.github.recognitron</groupId>
      <artifactId>recognitron-speech-weights</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>io.github.recognitron</groupId>
      <artifactId>recognitron-simd</artifactId>
      <version>${project.version}</version>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>io.github.recognitron</groupId>
      <artifactId>recognitron-axiom-testkit</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
