package hitboxlab.shell.model;

import hitboxlab.files.storage.Settings;
import hitboxlab.lesson.practice.Score;
import hitboxlab.lesson.practice.Scores;
import hitboxlab.text.BadInput;

/** The score of each practice set. Its length and its mistakes have a key of their own, which earlier releases lack. */
record StoredScores(Settings settings) implements Scores {

    @Override
    public Score of(long set) {
        Score score = settings.get("practice.score." + set, Score::parse).orElse(Score.NONE);
        return settings.get("practice.details." + set, score::withDetails).orElse(score);
    }

    @Override
    public void put(long set, Score score) {
        boolean isFresh = score.seenUpTo() == 0 && score.answered() == 0;
        if (isFresh) {
            settings.put("practice.score." + set, score.text());
            settings.put("practice.details." + set, score.details());
        } else {
            settings.merge("practice.score." + set, score.text(), StoredScores::furtherOn);
            settings.merge("practice.details." + set, score.details(), StoredScores::withMoreMistakes);
        }
    }

    @Override
    public void clear() {
        settings.namesUnder("practice.score.").forEach(set -> settings.put("practice.score." + set, Score.NONE.text()));
        settings.namesUnder("practice.details.")
                .forEach(set -> settings.put("practice.details." + set, Score.NONE.details()));
    }

    /** Of two windows on one set, the one that has answered more has more to lose. */
    private static String furtherOn(String theirs, String ours) {
        try {
            return Score.parse(theirs).answered() > Score.parse(ours).answered() ? theirs : ours;
        } catch (BadInput damaged) {
            return ours;
        }
    }

    private static String withMoreMistakes(String theirs, String ours) {
        try {
            return mistakesIn(theirs) > mistakesIn(ours) ? theirs : ours;
        } catch (BadInput damaged) {
            return ours;
        }
    }

    private static int mistakesIn(String details) throws BadInput {
        return Score.NONE.withDetails(details).mistakes().values().stream()
                .mapToInt(Integer::intValue)
                .sum();
    }
}
