package hitboxlab.mycode.model;

import hitboxlab.lang.syntax.CodeLanguage;
import hitboxlab.text.Language;
import hitboxlab.text.Translator;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;

/** Knows a starter by its text alone, since a restart or a change of language leaves nothing else to know it by. */
final class StarterTexts {
    /** They are made in the background, because that reads dozens of files. */
    private final CompletableFuture<Set<String>> texts = CompletableFuture.supplyAsync(StarterTexts::all);

    boolean contains(String text) {
        return texts.join().contains(text);
    }

    private static Set<String> all() {
        List<CodeTool.Start> starters = new ArrayList<>(List.of(Starter.values()));
        starters.addAll(MoverStarter.ALL);
        Set<String> all = new HashSet<>();
        for (CodeTool.Start starter : starters) {
            for (CodeLanguage language : CodeLanguage.values()) {
                for (Language words : Language.values()) {
                    all.add(starter.text(language, Translator.of(words)));
                }
            }
        }
        return all;
    }
}
