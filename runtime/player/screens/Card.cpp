#include "player/screens/Card.h"

namespace tsumiki::player {
namespace {

Part labelledRow(Part control)
{
    const Align labelWidth = control.across == Align::Fill ? Align::Start : Align::Fill;
    Part row = rowPart(StyleName::Controls, {textPart(StyleName::ControlLabel, {}, control.label, labelWidth)});
    // With an id it stays the same row when another comes before it, so typing in it goes on.
    row.id = "row-" + control.id;
    control.takesFocus = true;
    row.children.push_back(std::move(control));
    return row;
}

} // namespace

Card faultCard(std::string title, std::string text)
{
    return {.kind = ScreenKind::Fault,
            .title = std::move(title),
            .detail = std::move(text),
            .detailStyle = StyleName::Error,
            .style = StyleName::WideCard};
}

Screen screenOf(Card card)
{
    std::vector<Part> content{textPart(card.titleStyle, "title", card.title)};
    content.front().role = AccessibleRole::Heading;
    if (!card.detail.empty())
        content.push_back(listPart(StyleName::LongText, {}, {textPart(card.detailStyle, "detail", card.detail)}));
    if (!card.warning.empty())
        content.push_back(textPart(StyleName::Warning, "warning", card.warning));
    std::move(card.rows.begin(), card.rows.end(), std::back_inserter(content));

    Part root = panelPart(StyleName::Scrim);
    root.role = AccessibleRole::Dialog;
    root.label = card.title;
    root.children.push_back(panelPart(
        StyleName::CardArea, {placed(Align::Centre, Align::Centre, listPart(card.style, "card", std::move(content)))}));
    return {card.kind, std::move(root)};
}

Screen screenWithBack(const Translator& tr, Card card, std::vector<Part> buttons, const std::function<void()>& onBack)
{
    buttons.push_back(asDefault(buttonPart(StyleName::Button, "back", tr("Back"), onBack)));
    card.rows.push_back(buttonRow(std::move(buttons)));
    Screen screen = screenOf(std::move(card));
    screen.onBack = onBack;
    return screen;
}

Part asDefault(Part button)
{
    button.isLit = button.isDefault = true;
    return button;
}

Part buttonRow(std::vector<Part> buttons)
{
    Part row = placed(Align::Centre, Align::Centre, rowPart(StyleName::Buttons, std::move(buttons)));
    row.wraps = true;
    return row;
}

Part stepperRow(const Translator& tr, const std::string& id, const std::string& label, const std::string& text,
                const std::function<void(int direction)>& onStep)
{
    const auto arrow = [&](int direction, const char* sign, const std::string& name) {
        Part button = buttonPart(StyleName::StepperArrow, (direction < 0 ? "previous-" : "next-") + id, sign,
                                 [onStep, direction] { onStep(direction); });
        button.down = Align::Fill;
        button.takesFocus = false;
        button.label = name;
        return button;
    };
    Part value = textPart(StyleName::StepperValue, "value-" + id, text, Align::Fill);
    value.role = AccessibleRole::Status;
    return labelledRow(
        {.kind = PartKind::Row,
         .style = StyleName::Field,
         .id = id,
         .role = AccessibleRole::Group,
         .label = label,
         .onStep = onStep,
         .children = {arrow(-1, "‹", tr("%1: previous", {label})), value, arrow(1, "›", tr("%1: next", {label}))}});
}

Part fieldRow(const std::string& id, const std::string& label, const std::string& text, int maxLength,
              std::function<void(const std::string& text)> onType)
{
    return labelledRow({.kind = PartKind::Field,
                        .style = StyleName::Field,
                        .id = id,
                        .text = text,
                        .maxLength = maxLength,
                        .label = label,
                        .onType = std::move(onType)});
}

Part sliderRow(const std::string& id, const std::string& label, double value, bool isInEffect,
               std::function<void(double value)> onSlide)
{
    return labelledRow({.kind = PartKind::Slider,
                        .style = StyleName::Slider,
                        .id = id,
                        .across = Align::Fill,
                        .value = value,
                        .isLit = isInEffect,
                        .label = label,
                        .onSlide = std::move(onSlide)});
}

} // namespace tsumiki::player
