#pragma once

#include "player/Translator.h"
#include "player/screens/Screen.h"

/// What most screens are made of: a card in the middle of the view, and the rows on it.
namespace tsumiki::player {

/// A text that is empty takes no room. Their ids are "title", "detail" and "warning".
struct Card {
    ScreenKind kind = ScreenKind::None;
    std::string title = {};
    std::string detail = {};
    StyleName detailStyle = StyleName::Detail;
    std::string warning = {};
    std::vector<Part> rows = {};
    StyleName style = StyleName::Card;
    StyleName titleStyle = StyleName::Title;
};

/// For what has stopped a game.
Card faultCard(std::string title, std::string text);
Screen screenOf(Card card);
/// With a last row of these `buttons` and Back, which is the default.
Screen screenWithBack(const Translator& tr, Card card, std::vector<Part> buttons, const std::function<void()>& onBack);

/// It is lit, and Enter presses it.
Part asDefault(Part button);
/// In the middle, on as many lines as they need.
Part buttonRow(std::vector<Part> buttons);
/// A value between two arrows, whose ids are `id` with "previous-" and "next-" before it.
Part stepperRow(const Translator& tr, const std::string& id, const std::string& label, const std::string& text,
                const std::function<void(int direction)>& onStep);
Part fieldRow(const std::string& id, const std::string& label, const std::string& text, int maxLength,
              std::function<void(const std::string& text)> onType);
Part sliderRow(const std::string& id, const std::string& label, double value, bool isInEffect,
               std::function<void(double value)> onSlide);

} // namespace tsumiki::player
