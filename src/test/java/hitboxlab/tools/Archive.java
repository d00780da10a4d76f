package hitboxlab.tools;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The one file that is handed out, such as target/hitbox-lab-1.0.0-windows-x64.zip. */
final class Archive {
    private static final long MOST_BYTES = 45_000_000;

    private Archive() {}

    /** Windows opens a zip by itself. Elsewhere tar is used, since it keeps links and which files can be run. */
    static Path of(Path folder, String version) throws IOException, InterruptedException {
        Path archive = Path.of(
                "target",
                folder.getFileName() + "-" + version + "-" + platform() + (Tools.ON_WINDOWS ? ".zip" : ".tar.xz"));
        Files.deleteIfExists(archive);
        if (Tools.ON_WINDOWS) {
            Tools.run(
                    "jar",
                    "--create",
                    "--no-manifest",
                    "--file",
                    archive,
                    "-C",
                    folder.getParent(),
                    folder.getFileName());
        } else {
            Tools.finish(new ProcessBuilder(
                            "tar",
                            "-cJf",
                            archive.toString(),
                            "-C",
                            folder.getParent().toString(),
                            folder.getFileName().toString())
                    .inheritIO()
                    .start());
        }
        if (Files.size(archive) > MOST_BYTES) {
            throw new IllegalStateException(
                    archive + " has " + Files.size(archive) + " bytes, over the limit of " + MOST_BYTES);
        }
        return archive;
    }

    private static String platform() {
        String system = Tools.ON_WINDOWS ? "windows" : Tools.ON_MAC ? "macos" : "linux";
        String processor = System.getProperty("os.arch");
        return system + "-"
                + switch (processor) {
                    case "amd64", "x86_64" -> "x64";
                    case "aarch64" -> "arm64";
                    default -> processor;
                };
    }
}
