#include "player/screens/MessageParts.h"

namespace tsumiki::player {
namespace {

using MessagePress = std::function<void(std::optional<int> choice)>;

Part markPart(StyleName style, std::string id, const char* sign)
{
    Part mark = textPart(style, std::move(id), sign);
    mark.role = AccessibleRole::Decoration;
    return mark;
}

Part choicesOf(const MessageBox& box, const MessagePress& onPress)
{
    Part list = placed(Align::End, Align::End, listPart(StyleName::Choices, "choices", {}));
    for (int index = 0; index < std::ssize(box.choices); ++index) {
        const std::string id = "choice" + std::to_string(index);
        Part text = markedPart(StyleName::ChoiceText, id + "Text", runsOf(box.choices[index]));
        text.isLit = index == box.chosen;
        list.children.push_back({.kind = PartKind::Row,
                                 .style = StyleName::Choice,
                                 .id = id,
                                 .across = Align::Fill,
                                 .isLit = text.isLit,
                                 .role = AccessibleRole::Button,
                                 .label = text.text,
                                 .onPress = [onPress, index] { onPress(index); },
                                 .children = {text}});
    }
    return list;
}

Part contentOf(const MessageBox& box)
{
    Part words = placed(Align::Fill, Align::Start, columnPart(StyleName::MessageWords, {}));
    if (!box.name.empty())
        words.children.push_back(markedPart(StyleName::SpeakerName, "speaker", runsOf(box.name)));
    words.children.push_back({.kind = PartKind::TypedText,
                              .style = StyleName::MessageText,
                              .id = "messageText",
                              .across = Align::Fill,
                              .text = box.typed,
                              .untyped = box.untyped,
                              .runs = box.runs});
    Part content = placed(Align::Fill, Align::Start, rowPart(StyleName::MessageContent, {}));
    if (!box.face.empty())
        content.children.push_back(placed(Align::Start, Align::Start, picturePart(StyleName::Face, "face", box.face)));
    content.children.push_back(std::move(words));
    return content;
}

} // namespace

Part partsOf(const MessageBox& box, const MessagePress& onPress)
{
    Part plate{.style = StyleName::MessageBox,
               .id = "message",
               .across = Align::Fill,
               .role = AccessibleRole::Status,
               .onPress = [onPress] { onPress(std::nullopt); }};
    plate.children.push_back(contentOf(box));
    if (!box.logLabel.empty()) {
        Part log = buttonPart(StyleName::LogButton, "openLog", box.logLabel, [onPress] { onPress(kPressOnLog); });
        log.takesFocus = false;
        plate.children.push_back(placed(Align::End, Align::Start, std::move(log)));
    }
    Part area = placed(Align::Centre, Align::End, columnPart(StyleName::MessageArea, {}));
    if (box.untyped.empty() && box.choices.empty())
        plate.children.push_back(placed(Align::End, Align::End, markPart(StyleName::MoreMark, "more", "▼")));
    else if (box.untyped.empty())
        area.children.push_back(choicesOf(box, onPress));
    area.children.push_back(std::move(plate));
    return area;
}

} // namespace tsumiki::player
