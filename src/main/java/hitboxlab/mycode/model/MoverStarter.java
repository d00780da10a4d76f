package hitboxlab.mycode.model;

import hitboxlab.check.Method;
import hitboxlab.lang.syntax.CodeLanguage;
import hitboxlab.steps.CodePlace;
import hitboxlab.text.Message;
import hitboxlab.text.Resources;
import hitboxlab.text.Translator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A learner starts from one of the game's methods. The starter with no method is half a mover. */
public record MoverStarter(Optional<Method> method) implements EditorTool.Start {
    static final List<EditorTool.Start> ALL = Stream.concat(
                    Stream.of(Optional.<Method>empty()),
                    Stream.of(Method.values()).map(Optional::of))
            .<EditorTool.Start>map(MoverStarter::new)
            .toList();

    /** It finds the comment that says what is left to write. */
    private static final Pattern TO_DO = Pattern.compile("(?m)^(\\s+(?://|#|--) )(.*)$");

    /** A new learner finds this in the editor. It has a slip, so that there is something to see. */
    public static String sample() {
        return Method.BY_AXIS.source().replace("wall.y - player.h", "wall.y - player.w");
    }

    @Override
    public Message title() {
        return method.map(Method::title).orElse(Message.of("course.start.half"));
    }

    @Override
    public String text(CodeLanguage language, Translator words) {
        return method.map(each -> each.source(language))
                .orElseGet(() -> TO_DO.matcher(Resources.text("listings/" + Message.slug(language) + "/half-mover.txt"))
                        .replaceFirst("$1" + Matcher.quoteReplacement(words.say("course.start.half.comment"))));
    }

    @Override
    public CodePlace firstPlaceIn(String text) {
        Matcher toDo = TO_DO.matcher(text);
        return CodePlace.at(method.isEmpty() && toDo.find() ? toDo.end() : 0);
    }
}
