package hitboxlab.lang.syntax;

import java.util.List;

/**
 * These are the functions by which each language, or its usual library, prints and draws. They change nothing that is
 * passed to them.
 */
public final class OutputCalls {
    private OutputCalls() {}

    public static List<String> prints(CodeLanguage language) {
        return switch (language) {
            case JAVASCRIPT, TYPESCRIPT -> List.of("console.log");
            case JAVA, PROCESSING -> List.of("System.out.println", "System.out.print", "System.out.printf");
            case CSHARP -> List.of("Console.WriteLine", "Debug.Log");
            case C, CPP -> List.of("printf");
            case PYTHON, GDSCRIPT, LUA -> List.of("print");
        };
    }

    /** The callee is written as in the code, with a dot between its words. */
    public static boolean includes(String callee, CodeLanguage language) {
        boolean draws = switch (language) {
            case PYTHON -> callee.matches("pygame\\.draw\\..+|.*\\.blit");
            case PROCESSING ->
                List.of("print", "println", "fill", "stroke", "noStroke", "rect", "ellipse", "image", "text")
                        .contains(callee);
            case JAVA -> callee.equals("repaint");
            default -> false;
        };
        return draws || prints(language).contains(callee);
    }
}
