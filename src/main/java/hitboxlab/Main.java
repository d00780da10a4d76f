package hitboxlab;

import hitboxlab.cli.Cli;
import hitboxlab.cli.Exit;
import hitboxlab.cli.StandardStreams;
import hitboxlab.shell.model.LaunchOptions;

/** Hitbox Lab. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        // With no arguments the command-line library is never loaded, which saves a tenth of the start.
        int status =
                args.length == 0 ? Exit.openWindow(LaunchOptions.PLAIN, null, StandardStreams.errors()) : Cli.run(args);
        if (status != 0) {
            System.exit(status);
        }
    }
}
