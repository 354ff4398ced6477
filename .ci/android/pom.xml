<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <!-- The tools of ./check, which puts the desugared classes in target/classes. -->
  <groupId>example</groupId>
  <artifactId>android</artifactId>
  <version>1</version>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <version>3.8.1</version>
        <configuration>
          <stripVersion>true</stripVersion>
          <outputDirectory>${project.basedir}</outputDirectory>
          <artifactItems>
            <artifactItem>
              <groupId>com.android.tools</groupId>
              <artifactId>r8</artifactId>
              <version>9.6.3</version>
            </artifactItem>
            <artifactItem>
              <groupId>com.android.tools</groupId>
              <artifactId>desugar_jdk_libs_configuration</artifactId>
              <version>2.1.5</version>
            </artifactItem>
          </artifactItems>
        </configuration>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>animal-sniffer-maven-plugin</artifactId>
        <version>1.27</version>
        <configuration>
          <signature>
            <groupId>com.toasttab.android</groupId>
            <artifactId>gummy-bears-api-26</artifactId>
            <version>0.15.0</version>
          </signature>
          <ignores>
            <!-- What an app brings along: the desugared JDK, and the SDK's libraries. -->
            <ignore>j$.*</ignore>
            <ignore>ch.randelshofer.*</ignore>
            <ignore>com.drew.*</ignore>
            <ignore>de.siegmar.*</ignore>
            <ignore>org.*</ignore>
            <!-- What docs/install.md says that Android lacks. -->
            <ignore>java.awt.*</ignore>
            <ignore>javax.imageio.*</ignore>
            <ignore>javax.sound.*</ignore>
            <ignore>java.util.random.RandomGenerator</ignore>
          </ignores>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
