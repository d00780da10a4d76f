package hitboxlab.lesson.view;

import hitboxlab.lesson.course.Activity;
import java.util.function.Consumer;

/** What a lesson asks of the program around it. */
public record LessonLinks(
        Consumer<Activity.Visit.Place> visit, Runnable saveResult, Runnable restartPractice, Runnable resetProgress) {}
