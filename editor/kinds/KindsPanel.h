#pragma once

#include "Document.h"

#include <QWidget>

namespace tsumiki {

class KeyList;
class LivePreview;
class SettingsForm;

/// The project's kinds: each one's body, appearance, way of moving and result of being touched, beside a preview.
class KindsPanel : public QWidget {
    Q_OBJECT

public:
    explicit KindsPanel(Document& document, QWidget* parent = nullptr);

    /// The caller owns it.
    QWidget* inspector() const { return m_inspector; }
    void select(const QString& kind);

private:
    void showKind();

    Document& m_document;
    KeyList* m_kinds;
    SettingsForm* m_looks;
    SettingsForm* m_conduct;
    LivePreview* m_preview;
    QWidget* m_inspector;
};

} // namespace tsumiki
