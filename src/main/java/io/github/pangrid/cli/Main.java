package io.github.pangrid.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import io.github.pangrid.cli.terminal.Console;
import io.github.pangrid.cli.terminal.Exit;
import io.github.pangrid.cli.terminal.StandardOutput;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Named;
import io.github.pangrid.model.Ruleset;
import io.github.pangrid.report.internal.Errors;
import io.github.pangrid.report.internal.Offline;
import io.github.pangrid.report.internal.SeveralPuzzles;
import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** Starts a command, and turns whatever goes wrong into one line and an exit status. */
@Command(
    name = "pangrid",
    description = "Converts, checks, solves, archives and prints grid puzzles.",
    versionProvider = Main.Version.class,
    footer = {
      "%nExamples:",
      "  pangrid convert 'https://f-puzzles.com/?load=N4Ig...' --to sudokupad",
      "  pangrid convert puzzle.json -o puzzle.svg",
      "%nExit status: 0 done, 1 failed, 2 wrong usage, 3 losses under --strict."
    })
public final class Main {
  private static final List<Class<?>> COMMANDS =
      List.of(
          ConvertCommand.class,
          InfoCommand.class,
          DiffCommand.class,
          CheckCommand.class,
          SolveCommand.class,
          PrintCommand.class,
          ArchiveCommand.class,
          ServeCommand.class,
          SchemaCommand.class);

  /** What Java makes of an argument's bytes that are no letter in the locale. */
  private static final String UNDECODED = "\ufffd";

  final Console console;
  private @Nullable Throwable reported;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = CommandLine.ScopeType.INHERIT,
      description = "Show this help.")
  boolean help;

  @Option(
      names = {"-V", "--version"},
      versionHelp = true,
      description = "Show the version.")
  boolean version;

  @Option(
      names = "--debug",
      scope = CommandLine.ScopeType.INHERIT,
      description = "Show a stack trace with an error.")
  boolean debug;

  Main(Console console) {
    this.console = console;
  }

  static final class Version implements CommandLine.IVersionProvider {
    @Override
    public String[] getVersion() {
      return new String[] {
        "pangrid "
            + requireNonNullElse(Main.class.getPackage().getImplementationVersion(), "(unpackaged)")
      };
    }
  }

  public static void main(String[] arguments) {
    configureLibraries();
    OutputStream out = new BufferedOutputStream(new FileOutputStream(FileDescriptor.out), 1 << 16);
    PrintWriter err =
        new PrintWriter(new OutputStreamWriter(new FileOutputStream(FileDescriptor.err), UTF_8));
    Console console = new Console(System.in, out, err, System.getenv(), isAtTerminal());
    try {
      System.exit(run(console, arguments));
    } catch (OutOfMemoryError e) {
      System.exit(new Main(console).failed(e));
    }
  }

  private static void configureLibraries() {
    System.setProperty("java.awt.headless", "true");
    // picocli would otherwise load these classes for converters that no option needs.
    System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*");
    System.setProperty("picocli.disable.closures", "true");
    // PDFBox would chatter about the fonts' inner tables.
    System.setProperty(
        "org.apache.commons.logging.LogFactory", "org.apache.commons.logging.impl.LogFactoryImpl");
    System.setProperty("org.apache.commons.logging.Log", "org.apache.commons.logging.impl.NoOpLog");
    // Java withholds a proxy's password from HTTPS tunnels unless this is empty.
    System.getProperties().putIfAbsent("jdk.http.auth.tunneling.disabledSchemes", "");
  }

  /** Java 22 has a console even in a pipe, and a method that tells the difference. */
  @SuppressWarnings("SystemConsoleNull")
  private static boolean isAtTerminal() {
    java.io.Console console = System.console();
    try {
      return console != null
          && Boolean.TRUE.equals(java.io.Console.class.getMethod("isTerminal").invoke(console));
    } catch (ReflectiveOperationException olderJava) {
      return true;
    }
  }

  static int run(Console console, String... arguments) {
    Main main = new Main(console);
    if (Arrays.stream(arguments).anyMatch(argument -> argument.contains(UNDECODED))) {
      if (!"UTF-8".equals(System.getProperty("sun.jnu.encoding"))) {
        console.note("pangrid: an argument " + Errors.OUTSIDE_LOCALE);
        return Exit.USAGE;
      }
      console.note("warning: An argument holds " + UNDECODED + ": it may not have been UTF-8.");
    }
    int status = main.execute(arguments);
    console.out().flush();
    try {
      console.out().requireOpen();
    } catch (StandardOutput.Unwanted harmless) {
      return status;
    } catch (IOException e) {
      return e.equals(main.reported) ? status : main.failed(e);
    }
    return status;
  }

  private int execute(String... arguments) {
    Optional<ConvertCommand> plain = ConvertCommand.ofPlain(console, arguments);
    if (plain.isPresent()) {
      try {
        return plain.get().call();
      } catch (IOException | RuntimeException e) {
        return failed(e);
      }
    }
    return commandLine(this, arguments.length == 0 ? "" : arguments[0])
        .setOut(new PrintWriter(new OutputStreamWriter(console.out(), UTF_8)))
        .setErr(console.err())
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setExpandAtFiles(false)
        .registerConverter(Cell.class, Main::cell)
        .registerConverter(Ruleset.class, Main::ruleset)
        .setParameterExceptionHandler((error, unused) -> wrongUsage(error))
        .setExecutionExceptionHandler((error, command, parsed) -> failed(error))
        .execute(arguments);
  }

  /** Reading every command's options would double the start, so one that is named stands alone. */
  static CommandLine commandLine(Main main, String first) {
    List<Class<?>> named =
        COMMANDS.stream()
            .filter(command -> command.getSimpleName().equalsIgnoreCase(first + "Command"))
            .toList();
    CommandLine line = new CommandLine(main);
    (named.isEmpty() ? COMMANDS : named).forEach(line::addSubcommand);
    return line;
  }

  private static Cell cell(String id) {
    return Cell.parse(id)
        .orElseThrow(
            () -> new CommandLine.TypeConversionException("'" + id + "' is no cell such as r6c1"));
  }

  private static Ruleset ruleset(String id) {
    return Named.find(Ruleset.values(), id.toLowerCase(Locale.ROOT))
        .orElseThrow(
            () ->
                new CommandLine.TypeConversionException(
                    "expected one of " + List.of(Ruleset.values())));
  }

  private int wrongUsage(ParameterException error) {
    console.note("pangrid: " + error.getMessage());
    console.note("Try '" + error.getCommandLine().getCommandSpec().qualifiedName() + " --help'.");
    return Exit.USAGE;
  }

  /** The library's messages say what to do, and name no option. */
  private static String optionFor(Throwable error) {
    if (error instanceof SeveralPuzzles) {
      return " (--batch)";
    } else if (error instanceof Offline) {
      return ", or do without --offline and PANGRID_OFFLINE";
    }
    return Errors.isFault(error) ? "; --debug shows where" : "";
  }

  private int failed(Throwable error) {
    if (error instanceof StandardOutput.Unwanted) {
      return Exit.CUT_OFF;
    }
    reported = error;
    console.note("pangrid: " + Errors.describe(error) + optionFor(error));
    if (debug) {
      error.printStackTrace(console.err());
      console.err().flush();
    }
    return Exit.FAILED;
  }
}
