#pragma once

#include "editor/widgets/SettingsForm.h"
#include "project/actions/EventOwner.h"

#include <QWidget>

namespace tsumiki {

class EventsButton;
class JumpArc;
class KeyList;
class LivePreview;

/// The project's kinds: all that each one is, in one form beside a preview.
class KindsPanel : public QWidget {
    Q_OBJECT

public:
    explicit KindsPanel(Document& document, QWidget* parent = nullptr);

    /// What is ready-made. The caller owns it.
    QWidget* inspector() const { return m_inspector; }
    void select(const QString& kind);

Q_SIGNALS:
    void eventsWanted(const tsumiki::EventOwner& owner);

private:
    SettingsForm::Subject touchOfCurrentKind();
    void addConduct();
    void showKind();
    void fitCameraTo(const Kind& kind);

    Document& m_document;
    KeyList* m_kinds;
    SettingsForm* m_form;
    SettingsForm* m_feel;
    SettingsForm* m_touch;
    JumpArc* m_arc;
    EventsButton* m_events;
    LivePreview* m_preview;
    QWidget* m_inspector;
    /// How many times further away than usual the preview's camera was last put.
    float m_remoteness = 0;
};

} // namespace tsumiki
