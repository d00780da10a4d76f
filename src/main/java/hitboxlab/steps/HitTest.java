package hitboxlab.steps;

import hitboxlab.geometry.Scene;
import hitboxlab.lang.run.NumberKind;
import hitboxlab.lang.syntax.CodeLanguage;
import hitboxlab.text.Message;
import hitboxlab.text.Resources;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The two tests that are taught. They differ only at touching. */
public enum HitTest {
    CENTER("hitTestRectangle"),
    EDGE("hitTest");

    /** The language that Explore names for the usual listing, whose text is also valid Java. */
    public static final CodeLanguage USUAL_LANGUAGE = CodeLanguage.JAVASCRIPT;

    private static final Listing CENTER_CODE = Listing.builtIn(Resources.text("listings/center.txt"));
    private static final Listing EDGE_CODE = Listing.builtIn(Resources.text("listings/edge.txt"));
    private static final Map<CodeLanguage, Listing> CENTER_TRANSLATIONS = new ConcurrentHashMap<>();
    private static final Map<CodeLanguage, Listing> EDGE_TRANSLATIONS = new ConcurrentHashMap<>();

    private final String function;

    HitTest(String function) {
        this.function = function;
    }

    public String function() {
        return function;
    }

    public String function(CodeLanguage language) {
        return language == USUAL_LANGUAGE
                ? function
                : WholeFunction.of(this, language).name();
    }

    /** The usual listing, which the lesson, the games, the pictures and the command line use. */
    public Listing listing() {
        return this == CENTER ? CENTER_CODE : EDGE_CODE;
    }

    /** It is read when it is first asked for, and has the same steps and tags in every language. */
    public Listing listing(CodeLanguage language) {
        if (language == USUAL_LANGUAGE) {
            return listing();
        }
        return translations()
                .computeIfAbsent(
                        language,
                        key -> new BuiltInListing(WholeFunction.of(this, key).body(), key));
    }

    /** Whether the listing is this test's, in any language. */
    public boolean owns(Listing listing) {
        return listing.equals(listing()) || listing.equals(translations().get(listing.language()));
    }

    private Map<CodeLanguage, Listing> translations() {
        return this == CENTER ? CENTER_TRANSLATIONS : EDGE_TRANSLATIONS;
    }

    public boolean hits(Scene scene) {
        return listing().answer(scene, NumberKind.EXACT).hit();
    }

    public Message title() {
        return Message.of("test." + Message.slug(this));
    }
}
