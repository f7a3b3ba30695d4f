#include "player/MyRun.h"

#include "player/screens/Card.h"
#include "player/screens/SaveParts.h"

namespace tsumiki::player {

void MyRun::open()
{
    forgetOutcome();
    m_offersCopy = false;
    m_isOpen = true;
}

Screen MyRun::screen(const Description& game)
{
    const std::string time = timePlayedText((m_recording.ticks() + core::kTicksPerSecond - 1) / core::kTicksPerSecond);
    std::string contents
        = m_tr("It holds this visit's play (%1): what you pressed, pointed at and typed in the game, your name and "
               "choices in it, the saves and scores that you began from, which game it is, and your note.",
               {time});
    if (m_recording.isPartial())
        contents += '\n' + m_tr("You have played more than one file can hold, so some is left out.");
    const std::string purpose = m_tr(
        "Give this small file to the game's author, who can then watch how you played. Nothing is sent for you.");
    const std::string noteLabel = m_tr("A note, if you like:");
    Part note{.kind = PartKind::Field,
              .style = StyleName::WideField,
              .id = kNoteField,
              .across = Align::Fill,
              .text = m_note,
              .maxLength = core::kMaxRunNoteLength,
              .takesFocus = true,
              .label = noteLabel,
              .onType = [this](const std::string& text) {
                  m_note = text;
                  forgetOutcome();
              }};
    Card card{.kind = ScreenKind::SaveMyRun,
              .title = m_tr("Save my run"),
              .detail = m_outcome.empty() ? purpose : m_outcome,
              .warning = m_problem,
              .rows = {textPart(StyleName::Help, "runContents", contents),
                       textPart(StyleName::ControlLabel, "runNoteLabel", noteLabel, Align::Start), std::move(note)},
              .style = StyleName::WideCard};

    std::vector<Part> buttons{buttonPart(StyleName::Button, "saveRunFile", m_tr("Save the file"),
                                         [this, &game] { m_window.offerRunFile(m_recording.text(game, m_note)); })};
    if (m_offersCopy)
        buttons.push_back(
            buttonPart(StyleName::Button, "copyRun", m_tr("Copy as text"), [this, &game] { copy(game); }));
    buttons.push_back(buttonPart(StyleName::Button, "back", m_tr("Back"), [this] { close(); }));
    // Enter saves the file, and then leaves.
    Part& next = m_outcome.empty() ? buttons.front() : buttons.back();
    next = asDefault(next);
    card.rows.push_back(buttonRow(std::move(buttons)));
    Screen screen = screenOf(std::move(card));
    screen.onBack = [this] { close(); };
    return screen;
}

void MyRun::noteFile(const RunFileOutcome& outcome)
{
    forgetOutcome();
    m_offersCopy = outcome.isDownload;
    if (!outcome.problem.empty())
        m_problem = m_tr("Your run was not saved: %1", {outcome.problem});
    else if (outcome.isDownload)
        m_outcome = m_tr("Look for “%1” in your downloads, and send it to the author. If it is not there, copy the "
                         "run as text and send that.",
                         {outcome.name});
    else
        m_outcome = m_tr("Your run is saved as %1. Send that file to the author.", {outcome.name});
}

void MyRun::copy(const Description& game)
{
    forgetOutcome();
    if (m_window.copyText(m_recording.text(game, m_note)))
        m_outcome = m_tr("Your run is copied. Paste it into a message to the author.");
    else
        m_problem = m_tr("The browser did not let the game copy your run.");
}

void MyRun::forgetOutcome()
{
    m_outcome.clear();
    m_problem.clear();
}

} // namespace tsumiki::player
