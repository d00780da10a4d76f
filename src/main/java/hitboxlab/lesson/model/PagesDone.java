package hitboxlab.lesson.model;

import hitboxlab.lesson.course.Chapter;
import hitboxlab.lesson.course.Course;
import hitboxlab.lesson.course.Page;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** The pages that the learner has done. One with a question or a task is done by getting it right, and any other by reading it. */
final class PagesDone {
    private final Set<String> done = new TreeSet<>();

    PagesDone(Collection<String> ids) {
        done.addAll(ids);
    }

    Set<String> ids() {
        return Collections.unmodifiableSet(done);
    }

    void add(Page page) {
        done.add(page.id());
    }

    void clear() {
        done.clear();
    }

    /** A chapter is measured by its questions and tasks, if it has any. */
    double of(Chapter chapter, Course course) {
        List<Page> pages = course.pages().stream()
                .filter(page -> page.chapter().equals(chapter))
                .toList();
        boolean hasScored = pages.stream().anyMatch(Page::isScored);
        return pages.stream()
                .filter(page -> page.isScored() == hasScored)
                .mapToInt(page -> done.contains(page.id()) ? 1 : 0)
                .average()
                .orElse(0);
    }
}
