package io.github.pangrid.cli;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import io.github.pangrid.cli.terminal.Console;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.Writer;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Model.OptionSpec;

/** What programs can use of this build's classes and commands, as one line for each thing. */
final class Surface {
  private static final String ROOT = "io.github.pangrid";
  private static final Set<String> API = Set.of(ROOT, ROOT + ".model", ROOT + ".report");

  private Surface() {}

  static Stream<String> members() {
    return new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .withImportOption(location -> !location.contains("/test/"))
            .importPackages(ROOT)
            .stream()
            .filter(type -> API.contains(type.getPackageName()))
            .<Class<?>>map(JavaClass::reflect)
            .filter(Surface::isPublic)
            .flatMap(type -> members(type).map(member -> type.getName() + ": " + member))
            .map(line -> line.replace(ROOT + ".", "").replaceAll("java\\.(lang|util)\\.", ""));
  }

  private static boolean isPublic(Class<?> type) {
    return type == null
        || (Modifier.isPublic(type.getModifiers()) && isPublic(type.getEnclosingClass()));
  }

  private static Stream<String> members(Class<?> type) {
    return Stream.of(
            Stream.of(kind(type)),
            Stream.concat(
                    Stream.ofNullable(type.getGenericSuperclass()),
                    Stream.of(type.getGenericInterfaces()))
                .filter(parent -> parent != Object.class)
                .map(Type::getTypeName)
                .map(parent -> "is a " + parent),
            Stream.of(type.getConstructors()).map(Constructor::toGenericString),
            Stream.of(type.getFields()).map(Field::toGenericString),
            Stream.of(type.getMethods())
                .filter(method -> method.getDeclaringClass().getName().startsWith(ROOT))
                .filter(method -> !method.isBridge())
                .map(method -> signature(method, type)))
        .flatMap(lines -> lines)
        .map(line -> line.replaceAll("\\b(public|final|abstract|default) ", ""))
        .map(line -> line.replace(type.getName() + ".", ""));
  }

  /** A method may move to a parent. */
  private static String signature(Method method, Class<?> type) {
    return method
        .toGenericString()
        .replace(method.getDeclaringClass().getName() + ".", type.getName() + ".");
  }

  /** One more abstract method would break the programs that implement an open interface. */
  private static String kind(Class<?> type) {
    if (!type.isInterface() || type.isSealed()) {
      return type.isInterface() ? "interface" : "class";
    }
    return "interface that demands "
        + new TreeSet<>(
            Stream.of(type.getMethods())
                .filter(method -> Modifier.isAbstract(method.getModifiers()))
                .map(Method::getName)
                .toList());
  }

  static Stream<String> commands() {
    Console silent =
        new Console(
            InputStream.nullInputStream(),
            OutputStream.nullOutputStream(),
            new PrintWriter(Writer.nullWriter()),
            Map.of(),
            false);
    return commands(Main.commandLine(new Main(silent), ""));
  }

  private static Stream<String> commands(CommandLine command) {
    String name = command.getCommandSpec().qualifiedName();
    return Stream.of(
            Stream.of(name),
            command.getCommandSpec().positionalParameters().stream()
                .map(parameter -> name + " (parameter " + parameter.index() + ")"),
            command.getCommandSpec().options().stream()
                .flatMap(Surface::spellings)
                .map(flag -> name + " " + flag),
            command.getSubcommands().values().stream().flatMap(Surface::commands))
        .flatMap(lines -> lines);
  }

  /** Each of its names: alone, with a value, and with each value that it lists. */
  private static Stream<String> spellings(OptionSpec option) {
    Set<String> values = new TreeSet<>();
    if (option.arity().min() == 0) {
      values.add("");
    }
    if (option.arity().max() > 0) {
      values.add(" VALUE");
    }
    if (option.completionCandidates() != null) {
      option.completionCandidates().forEach(value -> values.add(" " + value));
    }
    return Stream.of(option.names()).flatMap(name -> values.stream().map(value -> name + value));
  }
}
