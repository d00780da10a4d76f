package hitboxlab.listing;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Cuts a listing into tokens. Anything unknown becomes a one-character token, for the parser to refuse. */
final class Lexer {
    private static final Pattern TOKEN = Pattern.compile("\n|[A-Za-z][\\w.]*|\\d+(\\.\\d+)?|[<>]=|&&|\\|\\||\\S");

    private Lexer() {}

    static List<Token> tokens(String source) {
        List<Token> tokens = new ArrayList<>();
        int line = 1;
        Matcher match = TOKEN.matcher(source);
        while (match.find()) {
            if (match.group().equals("\n")) {
                line++;
            } else {
                tokens.add(new Token(match.group(), new Span(match.start(), match.end(), line)));
            }
        }
        tokens.add(new Token("", new Span(source.length(), source.length(), line)));
        return tokens;
    }
}
