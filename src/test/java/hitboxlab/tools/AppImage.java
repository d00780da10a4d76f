package hitboxlab.tools;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Makes a folder that needs no Java, for the platform that this runs on, and then its archive. The arguments are the version
 * and, in place of target, the folder to work in. */
public final class AppImage {
    private static final Path JAR = Path.of("target", "hitbox-lab.jar");
    private static final String NAME = "hitbox-lab";

    private AppImage() {}

    public static void main(String[] args) throws Exception {
        String version = args[0];
        Path root = Path.of(args.length > 1 ? args[1] : "target");
        TunedRuntime runtime = new TunedRuntime(root.resolve("app-work"), "hitboxlab.Main");
        runtime.make(JAR, version);
        Path folder = Tools.emptied(root.resolve("app")).resolve(NAME);
        addLaunchers(runtime, version, folder);
        Files.copy(Path.of("src", "packaging", "guide.html"), folder.resolve("Guide.html"));
        copyLicenses(Files.createDirectory(folder.resolve("licenses")));
        System.out.println("Made " + folder + " and " + Archive.of(folder, version));
    }

    private static void addLaunchers(TunedRuntime runtime, String version, Path folder) throws IOException {
        List<Object> arguments =
                new ArrayList<>(List.of("--type", "app-image", "--name", NAME, "--app-version", version));
        // On macOS jpackage makes hitbox-lab.app, which must hold nothing else. Elsewhere it makes the folder itself.
        arguments.addAll(List.of("--dest", Tools.ON_MAC ? folder : folder.getParent()));
        arguments.addAll(List.of("--runtime-image", runtime.folder(), "--module", runtime.main()));
        arguments.addAll(List.of("--icon", IconFile.in(runtime.work())));
        arguments.addAll(List.of("--java-options", String.join(" ", TunedRuntime.options())));
        if (Tools.ON_WINDOWS) {
            Path console = Files.writeString(runtime.work().resolve("console.properties"), "win-console=true");
            arguments.addAll(List.of("--add-launcher", NAME + "-console=" + console));
        }
        Tools.run("jpackage", arguments.toArray());
        if (Tools.ON_WINDOWS) {
            WindowsLauncher.allowAnyFolderName(folder.resolve(NAME + ".exe"));
            WindowsLauncher.allowAnyFolderName(folder.resolve(NAME + "-console.exe"));
        } else if (!Tools.ON_MAC) {
            replaceLauncher(runtime, folder.resolve("bin").resolve(NAME));
        }
    }

    /** jpackage's Linux launcher asks dpkg and rpm who owns it at every start, which takes a tenth of a second. */
    private static void replaceLauncher(TunedRuntime runtime, Path launcher) throws IOException {
        Files.writeString(launcher, """
#!/bin/sh
self=$0
[ -L "$self" ] && self=$(readlink -f "$self")
case $self in */*) ;; *) self=./$self ;; esac
exec "${self%%/*}/../lib/runtime/bin/java" %s -m %s "$@"
""".formatted(String.join(" ", TunedRuntime.options()), runtime.main()));
    }

    private static void copyLicenses(Path folder) throws IOException {
        try (FileSystem jar = FileSystems.newFileSystem(JAR);
                Stream<Path> licenses = Files.list(jar.getPath("META-INF/licenses"))) {
            for (Path license : licenses.toList()) {
                Files.copy(license, folder.resolve(license.getFileName().toString()));
            }
            Files.copy(jar.getPath("com/formdev/flatlaf/fonts/inter/LICENSE.txt"), folder.resolve("Inter.txt"));
            Files.copy(
                    jar.getPath("com/formdev/flatlaf/fonts/jetbrains_mono/OFL.txt"),
                    folder.resolve("JetBrains-Mono.txt"));
        }
    }
}
