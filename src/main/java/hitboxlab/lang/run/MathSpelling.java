package hitboxlab.lang.run;

import hitboxlab.lang.syntax.CodeLanguage;
import hitboxlab.lang.syntax.Expression;
import hitboxlab.lang.syntax.Program;
import hitboxlab.lang.syntax.SourceRange;
import hitboxlab.lang.syntax.Spelling;
import hitboxlab.text.BadInput;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** Refuses abs, min and max where they are spelled as in another language, such as Python's "math.abs". */
final class MathSpelling {
    private static final Pattern IMPORTS_NAMES = Pattern.compile(
            "import static|using static|from \\w+ import|\\bfunction (setup|draw)\\(|\\b(createVector|rectMode|mouseX)\\b|\\} ?= ?Math\\b");

    private static final Pattern USUAL_CALL = Pattern.compile("\\bf?(abs|min|max)\\(");

    private MathSpelling() {}

    static void check(Expression.Call call, List<String> functions, Program program) {
        CodeLanguage language = program.language();
        String space = call.callee() instanceof Expression.Member member ? lastWord(member.owner()) : "";
        String name = BuiltIns.usualName(call.name());
        if (!functions.contains(name)) {
            // Only inside Math is it sure that an unknown function is not the learner's own.
            name = Spelling.nearest(name, functions)
                    .or(() -> scrambled(call.name(), functions))
                    .orElse("");
            if (name.isEmpty()
                    || (!space.equalsIgnoreCase("math")
                            && scrambled(call.name(), functions).isEmpty())) {
                return;
            }
        } else if (isRight(space, call.name(), program)) {
            return;
        }
        SourceRange at = call.callee().range();
        // Python keeps the rest in "math", as Lua keeps them all.
        String meant = language == CodeLanguage.PYTHON
                        && !List.of("abs", "min", "max", "round", "pow").contains(name)
                ? CodeLanguage.LUA.mathFunction(name)
                : language.mathFunction(name);
        throw at.rejected("code.foreign", BadInput.quote(at.in(program.source())), language.title(), meant)
                .meaning(meant);
    }

    private static Optional<String> scrambled(String typed, List<String> functions) {
        return functions.stream()
                .filter(word -> Spelling.hasSameLetters(word, typed.toLowerCase(Locale.ROOT)))
                .findFirst();
    }

    private static String lastWord(Expression owner) {
        return owner instanceof Expression.Member member ? member.name().name() : ((Expression.Name) owner).name();
    }

    private static boolean isRight(String space, String name, Program program) {
        boolean lower = Character.isLowerCase(name.charAt(0));
        boolean usual = BuiltIns.usualName(name).equalsIgnoreCase(name);
        boolean imported =
                space.isEmpty() && IMPORTS_NAMES.matcher(program.source()).find();
        return switch (program.language()) {
            case JAVASCRIPT, TYPESCRIPT, JAVA ->
                lower
                        && usual
                        && (imported
                                || List.of("Math", "Integer", "Float", "Double", "PApplet")
                                        .contains(space));
            case PROCESSING -> lower && usual && !space.equals("math");
            case CSHARP -> space.equals("math") || (!lower && (imported || space.startsWith("Math")));
            case C, CPP ->
                !space.equalsIgnoreCase("math") && (lower || (usual && space.isEmpty() && couldBeOwn(name, program)));
            case GDSCRIPT -> lower && space.isEmpty();
            case LUA -> lower && usual && space.equals("math");
            case PYTHON ->
                lower
                        && (space.equals("math")
                                ? !List.of("abs", "min", "max", "round").contains(name)
                                : !space.equals("Math"));
        };
    }

    /** C programs often have a MAX or a Max of their own, but a Max beside a min is a slip. */
    private static boolean couldBeOwn(String name, Program program) {
        return name.equals(name.toUpperCase(Locale.ROOT))
                || !USUAL_CALL.matcher(program.source()).find();
    }
}
