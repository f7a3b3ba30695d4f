#pragma once

#include "editor/edits/Things.h"

#include <QWidget>

namespace tsumiki {

class KeyList;
class LivePreview;
class OptionList;
class SettingsForm;

/// The slots of `meta.looks` and their options, beside the looks screen that players get.
class LooksPanel : public QWidget {
    Q_OBJECT

public:
    explicit LooksPanel(Document& document, QWidget* parent = nullptr);

    /// The current slot's and option's fields. The caller owns it.
    QWidget* inspector() const { return m_inspector; }
    void select(const QString& slot);
    /// To the current slot, if there is one. An image that a sprite shows stands for that sprite.
    void addOptionsFromAssets(const QStringList& names);

protected:
    void showEvent(QShowEvent*) override { showPreview(); }
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addSlotFields();
    void addOptionFields();
    void showOption();
    void showPreview();

    Document& m_document;
    KeyList* m_slots;
    OptionList* m_options;
    SettingsForm* m_slotForm;
    SettingsForm* m_optionForm;
    LivePreview* m_preview;
    QWidget* m_inspector;
};

} // namespace tsumiki
