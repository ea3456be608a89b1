#pragma once

#include "core/document/Readings.h"
#include "core/edit/Edit.h"
#include "core/edit/History.h"
#include "core/edit/LiveOverlay.h"
#include "core/edit/Offer.h"
#include "core/edit/Selection.h"

#include <QObject>

namespace defilade {

/// An open map: the document, its history, its live answers and what is selected. Everything that shows
/// the map listens here, and everything that changes it comes through here.
class Session : public QObject {
    Q_OBJECT

public:
    explicit Session(Document document, QObject* parent = nullptr);

    const Document& document() const { return m_document; }
    const Terrain& terrain() const { return m_document.terrain(); }
    const Readings& readings() const { return m_readings; }
    const History& history() const { return m_history; }
    const LiveOverlay& overlay() const { return m_overlay; }
    LiveOverlay& overlay() { return m_overlay; }

    void load(Document document);
    bool isModified() const { return m_saved != m_history.revision(); }
    void markSaved();
    void markUnsaved();

    /// Adds to the open gesture, starting one if need be, and shows the result at once. If the work throws,
    /// the gesture is abandoned.
    template <typename Work>
    void amend(const Work& work)
    {
        try {
            work(m_edit);
        } catch (...) {
            abandon();
            throw;
        }
        publish();
    }

    /// Closes the gesture as one undo step, or none if it changed nothing.
    void commit(const QString& title);
    void abandon();

    /// A whole gesture at once. One that is under way is first told to finish.
    template <typename Work>
    void apply(const QString& title, const Work& work)
    {
        Q_EMIT interrupting();
        amend(work);
        commit(title);
    }

    /// Runs work on another thread and waits for it, with progress and Cancel. Returns whether it finished.
    using Waiter = std::function<bool(const QString& title, const std::function<void(Progress&)>& work)>;
    /// Without one, long work runs on the caller's thread.
    void setWaiter(Waiter waiter) { m_waiter = std::move(waiter); }
    /// A whole gesture that may take long. It works on a copy, so the map is untouched unless it finishes.
    bool applyAside(const QString& title, const std::function<void(Edit&, Progress&)>& work);

    /// Finishes any gesture under way, then undoes or redoes until `steps` are done.
    void goTo(int steps);
    void undo();
    void redo();

    Selection selection() const { return m_selection; }
    /// The line that the profile shows: the last one selected, while it exists.
    LineId currentLine() const { return m_currentLine; }
    void select(Selection selection);
    /// Several at once. The first is the `selection`.
    void selectStructures(const std::vector<StructureId>& structures);
    const std::vector<StructureId>& selectedStructures() const { return m_structures; }
    void removeSelected();
    /// An area picked out for other commands to work on. It is no part of the map.
    const Region& marked() const { return m_marked; }
    void mark(const Region& region);

    template <typename Id>
    Id selected() const
    {
        const Id* id = std::get_if<Id>(&m_selection);
        return id ? *id : Id::None;
    }

Q_SIGNALS:
    void changed(const defilade::Change& change);
    void historyChanged();
    void selectionChanged();
    void markedChanged();
    /// Whoever has a gesture open must commit it now.
    void interrupting();
    /// A sentence for the status bar.
    void noticed(const QString& text);
    void offered(const defilade::Offer& offer);
    /// The selection's name should be typed now.
    void wantsName();

private:
    void publish();
    void announce(const Change& change);
    bool forgetVanished();

    Document m_document;
    Edit m_edit{m_document};
    History m_history;
    std::optional<History::Revision> m_saved;
    Readings m_readings;
    Selection m_selection;
    std::vector<StructureId> m_structures;
    Waiter m_waiter;
    LineId m_currentLine = LineId::None;
    Region m_marked{m_document.size()};
    LiveOverlay m_overlay{*this};
};

} // namespace defilade
