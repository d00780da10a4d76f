package hitboxlab.cli;

import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Properties;

/** Standard output and error. They are UTF-8, except in a Windows console, which shows only its own code page. */
public final class StandardStreams {
    private StandardStreams() {}

    static PrintWriter out() {
        return new PrintWriter(System.out, false, charset("stdout", System.getProperties()));
    }

    public static PrintWriter errors() {
        return new PrintWriter(System.err, true, charset("stderr", System.getProperties()));
    }

    /** Up to JDK 18, "sun.stdout.encoding" is set only for a console. Later JDKs always set "stdout.encoding": for a pipe to
     * the very text of "native.encoding", and for a console to a name such as "ms936", which that text never is. */
    static Charset charset(String stream, Properties system) {
        String name = system.getProperty("sun." + stream + ".encoding", system.getProperty(stream + ".encoding"));
        boolean isConsole = system.getProperty("os.name", "").startsWith("Windows")
                && name != null
                && !name.equals(system.getProperty("native.encoding"));
        return isConsole && Charset.isSupported(name) ? Charset.forName(name) : StandardCharsets.UTF_8;
    }
}
