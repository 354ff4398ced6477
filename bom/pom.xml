<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <!-- No parent: its versions of JUnit and other libraries would be imposed on every importer. -->
  <groupId>io.github.recognitron</groupId>
  <artifactId>recognitron-bom</artifactId>
  <version>0.2.0-SNAPSHOT</version>
  <packaging>pom</packaging>

  <name>Recognitron BOM</name>
  <description>One version for all of Recognitron's modules.</description>

  <licenses>
    <license>
      <name>Apache-2.0</name>
      <url>https://www.apache.org/licenses/LICENSE-2.0</url>
    </license>
  </licenses>

  <dependencyManagement>
    <dependencies>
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
        <artifactId>recognitron-axiom-testkit</artifactId>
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
      </dependency>
      <dependency>
        <groupId>io.github.recognitron</groupId>
        <artifactId>recognitron-grammars</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>io.github.recognitron</groupId>
        <artifactId>recognitron-trees</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>io.github.recognitron</groupId>
        <artifactId>recognitron-io</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>io.github.recognitron</groupId>
        <artifactId>recognitron-sdk</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>io.github.recognitron</groupId>
        <artifactId>recognitron-cli</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>io.github.recognitron</groupId>
        <artifactId>recognitron-spark</artifactId>
        <version>${project.version}</version>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-install-plugin</artifactId>
        <version>3.1.4</version>
      </plugin>
      <plugin>
        <artifactId>maven-deploy-plugin</artifactId>
        <version>3.1.4</version>
      </plugin>
    </plugins>
  </build>
</project>
