<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.github.recognitron</groupId>
    <artifactId>recognitron-parent</artifactId>
    <version>0.2.0-SNAPSHOT</version>
  </parent>

  <artifactId>recognitron-simd</artifactId>
  <name>Recognitron SIMD</name>
  <description>The numeric kernels on the Vector API, picked up when present.</description>

  <properties>
    <module.name>io.github.recognitron.simd</module.name>
    <test.jvm.flags>--add-modules=jdk.incubator.vector</test.jvm.flags>
    <javadoc.flags>--add-modules=jdk.incubator.vector</javadoc.flags>
    <!-- No -Werror: JDK 17 cannot silence its warning about incubating modules. -->
    <warnings>-Xlint:-options</warnings>
  </properties>

  <dependencies>
    <dependency>
      <groupId>io.github.recognitron</groupId>
      <artifactId>recognitron-core</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <compilerArgs combine.children="append">
            <arg>--add-modules=jdk.incubator.vector</arg>
          </compilerArgs>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>warnings-fail</id>
      <activation>
        <jdk>[22,)</jdk>
      </activation>
      <properties>
        <warnings>-Werror</warnings>
        <lint.off>,-incubating</lint.off>
      </properties>
    </profile>
  </profiles>
</project>
