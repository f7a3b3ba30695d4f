#include "editor/widgets/BudgetButton.h"

#include <QPushButton>

namespace tsumiki {

QPushButton* makeLargeButton()
{
    auto* button = new QPushButton(Text::tr("Make the game large"));
    button->setObjectName("makeLarge");
    button->setAutoDefault(false);
    button->setToolTip(Text::tr("A large game may have 4,096 files and 400 MiB, and loads them map by map."));
    return button;
}

void makeGameLarge(Document& document)
{
    document.editSettings([](Settings& settings) { settings.budget = Budget::Large; }, Text::tr("Make the game large"));
}

} // namespace tsumiki
