package hitboxlab.files;

import hitboxlab.text.BadInput;

/** Makes a value of some text, or says why it cannot. */
public interface TextParser<T> {
    T read(String text) throws BadInput;
}
