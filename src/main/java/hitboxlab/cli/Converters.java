package hitboxlab.cli;

import hitboxlab.files.TextParser;
import hitboxlab.text.BadInput;
import hitboxlab.text.Translator;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.TypeConversionException;

/** Reads option values, and words what is wrong with them. */
final class Converters {
    private static final int LONGEST_LINE = 240;

    private Converters() {}

    static <T> ITypeConverter<T> reading(TextParser<T> reading) {
        return text -> {
            try {
                return reading.read(text);
            } catch (BadInput bad) {
                throw new TypeConversionException(Translator.english().inFull(bad.reason()));
            }
        };
    }

    static String oneLine(ParameterException bad) {
        String line = String.valueOf(bad.getMessage()).replaceAll("\\p{Cntrl}", " ");
        return line.length() > LONGEST_LINE ? line.substring(0, LONGEST_LINE) + "..." : line;
    }
}
