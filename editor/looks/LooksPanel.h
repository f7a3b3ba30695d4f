#pragma once

#include "editor/edits/Things.h"

#include <QWidget>

class QStackedWidget;
class QTabWidget;

namespace tsumiki {

class KeyList;
class LivePreview;
class OptionList;
class SettingsForm;

/// Two pages: the theme; and the slots of `meta.looks` with their options, beside the looks screen that players get.
class LooksPanel : public QWidget {
    Q_OBJECT

public:
    explicit LooksPanel(Document& document, QWidget* parent = nullptr);

    /// The open page's fields. The caller owns it.
    QWidget* inspector() const;
    void showTheme();
    void select(const QString& slot);
    /// To the current slot, if one is shown. An image that a sprite shows stands for that sprite.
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
    QTabWidget* m_pages;
    QStackedWidget* m_inspector;
};

} // namespace tsumiki
