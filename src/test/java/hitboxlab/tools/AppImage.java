package hitboxlab.tools;

import hitboxlab.paint.Appearance;
import hitboxlab.paint.Fonts;
import hitboxlab.paint.Glyphs;
import hitboxlab.paint.Palette;
import hitboxlab.paint.Theme;
import hitboxlab.text.Translator;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import javax.imageio.ImageIO;

/**
 * Makes target/app/hitbox-lab, which needs no Java. The jar is linked into the runtime as a module, because a
 * class-data archive that names a class path stops working as soon as the folder is moved.
 */
public final class AppImage {
    private static final String MODULE = "hitbox.lab";
    private static final String MAIN = MODULE + "/hitboxlab.Main";
    private static final Path WORK = Path.of("target", "app-work");
    private static final Path OUT = Path.of("target", "app");
    private static final Path RUNTIME = WORK.resolve("runtime");
    private static final String SYSTEM = System.getProperty("os.name");

    private AppImage() {}

    public static void main(String[] args) throws Exception {
        String version = args[0];
        delete(WORK);
        delete(OUT);
        Files.createDirectories(WORK);
        link(version);
        archiveClasses();
        List<String> options = new ArrayList<>(List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"));
        options.addAll(Runtime.version().feature() >= 22 ? List.of("--enable-native-access=" + MODULE) : List.of());
        tool(
                "jpackage",
                "--type",
                "app-image",
                "--name",
                "hitbox-lab",
                "--app-version",
                version,
                "--dest",
                OUT,
                "--runtime-image",
                RUNTIME,
                "--module",
                MAIN,
                "--icon",
                icon(),
                "--java-options",
                String.join(" ", options));
        if (SYSTEM.startsWith("Linux")) {
            replaceLauncher(options);
        }
        System.out.println("Made " + OUT);
    }

    /** jpackage's Linux launcher asks dpkg and rpm who owns it at every start, which takes a tenth of a second. */
    private static void replaceLauncher(List<String> options) throws IOException {
        Files.writeString(OUT.resolve("hitbox-lab/bin/hitbox-lab"), """
        #!/bin/sh
        self=$0
        [ -L "$self" ] && self=$(readlink -f "$self")
        case $self in */*) ;; *) self=./$self ;; esac
        exec "${self%%/*}/../lib/runtime/bin/java" %s -m %s "$@"
        """.formatted(String.join(" ", options), MAIN));
    }

    private static void link(String version) throws IOException {
        Path jar = Files.copy(Path.of("target", "hitbox-lab.jar"), WORK.resolve("module.jar"));
        // Big5 and GBK are in jdk.charsets, and the bridge to screen readers is in jdk.accessibility.
        Path descriptor = Files.writeString(
                WORK.resolve("module-info.java"),
                "open module " + MODULE
                        + " { requires java.desktop; requires java.logging; requires jdk.charsets; requires jdk.accessibility; requires jdk.localedata; uses com.formdev.flatlaf.FlatDefaultsAddon; }");
        tool("javac", "--patch-module", MODULE + "=" + jar, "-d", WORK, descriptor);
        tool("jar", "--update", "--file", jar, "--module-version", version, "-C", WORK, "module-info.class");
        tool(
                "jlink",
                "--module-path",
                jar,
                "--add-modules",
                MODULE,
                "--include-locales",
                "en,zh",
                "--strip-java-debug-attributes",
                "--no-header-files",
                "--no-man-pages",
                "--output",
                RUNTIME);
    }

    /** Records the classes that a start loads: the window's where there is a display, and otherwise a picture's. */
    private static void archiveClasses() throws IOException, InterruptedException {
        Path list = WORK.resolve("classes.txt");
        String record = "-XX:DumpLoadedClassList=" + list;
        Process window = java(record, "-m", MAIN);
        if (window.waitFor(8, TimeUnit.SECONDS)) {
            if (window.exitValue() != 2) {
                throw new IllegalStateException("the window did not open");
            }
            System.out.println("No display: the archive will speed up the start less.");
            finish(java(
                    record,
                    "-m",
                    MAIN,
                    "render",
                    "-o",
                    WORK.resolve("trial.png").toString()));
        }
        window.destroy();
        window.waitFor();
        finish(java("-Xshare:dump", "-Xlog:cds=off", "-XX:SharedClassListFile=" + list, "-m", MAIN));
    }

    private static Process java(String... arguments) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(
                Stream.concat(Stream.of(RUNTIME.resolve("bin").resolve("java").toString()), Stream.of(arguments))
                        .toList());
        builder.environment().put("HITBOX_LAB_HOME", WORK.resolve("home").toString());
        return builder.inheritIO().start();
    }

    private static void finish(Process process) throws InterruptedException {
        if (process.waitFor() != 0) {
            throw new IllegalStateException("java ended with status " + process.exitValue());
        }
    }

    /** Windows's and macOS's icon files are each a short header in front of a PNG. */
    private static Path icon() throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ImageIO.write(
                Glyphs.icon(256, new Appearance(Palette.of(Theme.LIGHT), Fonts.load(), Translator.english())),
                "png",
                out);
        byte[] png = out.toByteArray();
        if (SYSTEM.startsWith("Windows")) {
            ByteBuffer ico = ByteBuffer.allocate(22 + png.length)
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .put(new byte[] {0, 0, 1, 0, 1, 0, 0, 0, 0, 0, 1, 0, 32, 0});
            return Files.write(
                    WORK.resolve("icon.ico"),
                    ico.putInt(png.length).putInt(22).put(png).array());
        } else if (SYSTEM.startsWith("Mac")) {
            ByteBuffer icns = ByteBuffer.allocate(16 + png.length)
                    .put("icns".getBytes(StandardCharsets.US_ASCII))
                    .putInt(16 + png.length);
            return Files.write(
                    WORK.resolve("icon.icns"),
                    icns.put("ic08".getBytes(StandardCharsets.US_ASCII))
                            .putInt(8 + png.length)
                            .put(png)
                            .array());
        }
        return Files.write(WORK.resolve("icon.png"), png);
    }

    private static void tool(String name, Object... arguments) {
        if (ToolProvider.findFirst(name)
                        .orElseThrow()
                        .run(
                                System.out,
                                System.err,
                                Stream.of(arguments).map(String::valueOf).toArray(String[]::new))
                != 0) {
            throw new IllegalStateException(name + " failed");
        }
    }

    private static void delete(Path folder) throws IOException {
        if (Files.exists(folder)) {
            try (Stream<Path> files = Files.walk(folder)) {
                for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(file);
                }
            }
        }
    }
}
