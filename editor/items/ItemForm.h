#pragma once

#include "editor/widgets/SettingsForm.h"
#include "project/actions/EventOwner.h"

namespace tsumiki {

/// All that one item is, for the Inspector.
class ItemForm : public SettingsForm {
    Q_OBJECT

public:
    explicit ItemForm(Document& document);

    /// With none, it is off.
    void showItem(const QString& item);

Q_SIGNALS:
    /// `part` is the JSON pointer to a line, or empty.
    void eventsWanted(const tsumiki::EventOwner& owner, const std::string& part);

private:
    EventOwner owner() const { return {EventOwner::Sort::Item, m_item}; }
    Subject subject(Document& document);
    void addPrice();
    void addSlot();
    void addUse();
    void addHealing();
    QWidget* createCommonUses();
    /// One that has details to fill in is then shown in the Events tab.
    void appendToUse(const Result<Json>& action, bool needsDetails);

    QString m_item;
};

} // namespace tsumiki
