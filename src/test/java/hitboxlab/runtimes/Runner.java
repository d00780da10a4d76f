package hitboxlab.runtimes;

import hitboxlab.lang.syntax.CodeLanguage;
import java.util.List;
import java.util.function.BiFunction;

/** Runs one language's cases in its real runtime. */
interface Runner {
    /** In the order of the cases. */
    List<Answers> run(List<Case> cases);

    static Runner of(CodeLanguage language) {
        return switch (language) {
            case JAVASCRIPT -> new CommandRunner("p.js", "node --check p.js", "node p.js", "p\\.js:(\\d+)");
            case TYPESCRIPT -> new TypeScriptRunner();
            case JAVA, PROCESSING -> new JavaRunner();
            case CSHARP -> new CommandRunner("p.cs", "mcs -warn:0 p.cs", "mono p.exe", "p\\.cs\\((\\d+)");
            // To call an undeclared function is an error from C99 on, but gcc only warns of it before version 14.
            case C ->
                new CommandRunner(
                        "p.c",
                        "gcc -std=c17 -Werror=implicit-function-declaration p.c -lm -o p",
                        "./p",
                        "p\\.c:(\\d+):\\d+: error");
            case CPP -> new CommandRunner("p.cpp", "g++ -std=c++17 p.cpp -o p", "./p", "p\\.cpp:(\\d+):\\d+: error");
            case PYTHON ->
                new CommandRunner(
                        "p.py", "python3 -W ignore -m py_compile p.py", "python3 -W ignore p.py", "line (\\d+)");
            case GDSCRIPT -> new GodotRunner();
            case LUA -> new CommandRunner("p.lua", "luac5.4 -p p.lua", "lua5.4 p.lua", "p\\.lua:(\\d+)");
        };
    }

    /** Gives each case a folder of its own, and uses every core. */
    static List<Answers> inFolders(List<Case> cases, BiFunction<Case, Folder, Answers> answer) {
        return cases.parallelStream()
                .map(one -> {
                    try (Folder folder = Folder.create()) {
                        return answer.apply(one, folder);
                    } catch (RuntimeException e) {
                        throw new IllegalStateException("Could not run " + one.name() + ":\n" + one.source(), e);
                    }
                })
                .toList();
    }
}
