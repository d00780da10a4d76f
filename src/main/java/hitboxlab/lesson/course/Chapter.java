package hitboxlab.lesson.course;

import hitboxlab.text.Message;

/** A run of pages. The place tells two chapters of one title apart. */
public record Chapter(int place, Message title) {
    public static final Chapter PRACTICE = new Chapter(-1, Message.of("chapter.practice"));
    /** This holds the rows of a table, and the pages of a file that come before any chapter. */
    public static final Chapter UNNAMED = new Chapter(0, Message.of("chapter.own"));
}
