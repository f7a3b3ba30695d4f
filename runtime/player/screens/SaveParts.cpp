#include "player/screens/SaveParts.h"

namespace tsumiki::player {

std::string timePlayedText(int seconds)
{
    const auto twoDigits = [](int number) { return std::to_string(100 + number % 60).substr(1); };
    return std::to_string(seconds / 3600) + ':' + twoDigits(seconds / 60) + ':' + twoDigits(seconds);
}

Part savePart(const Translator& tr, const std::string& id, const std::string& name, const SaveSummary& summary,
              std::function<void()> onPress)
{
    const SaveLabel& label = summary.label;
    const std::string time = summary.secondsPlayed ? timePlayedText(*summary.secondsPlayed) : std::string();
    Part place = textPart(StyleName::SavePlace, id + "Place", label.place, Align::Fill);
    if (!summary.isSound())
        place = textPart(StyleName::SaveNote, id + "Place",
                         summary.state == SaveSummary::State::Empty ? tr("Empty") : tr("Damaged"), Align::Fill);

    Part heading = rowPart(StyleName::SaveHeading,
                           {textPart(StyleName::SaveName, id + "Name", name, Align::Fill),
                            textPart(StyleName::SaveTime, id + "Time", time, Align::End)});
    Part words = columnPart(StyleName::SaveWords, {std::move(heading), place});
    if (const std::string note = summary.isKept ? label.date : tr("Kept only until the game is closed"); !note.empty())
        words.children.push_back(textPart(StyleName::SaveNote, id + "Note", note, Align::Fill));

    Part row = rowPart(StyleName::SaveRow,
                       {imagePart(StyleName::SavePicture, id + "Picture", label.picture), std::move(words)});
    row.id = id;
    row.label = name + ", " + place.text + (time.empty() ? "" : ", " + time);
    row.takesFocus = onPress != nullptr;
    row.role = row.takesFocus ? AccessibleRole::Button : AccessibleRole::Group;
    row.onPress = std::move(onPress);
    return row;
}

} // namespace tsumiki::player
