#include "core/edit/Session.h"

#include "core/document/Labels.h"
#include "core/edit/Contouring.h"
#include "core/edit/Piece.h"
#include "core/edit/WholeLine.h"

namespace defilade {

Session::Session(Document document, QObject* parent)
    : QObject(parent), m_document(std::move(document)), m_saved(m_history.revision())
{
    m_document.settle();
    announce(Change::everything());
}

void Session::load(Document document)
{
    Q_EMIT interrupting();
    m_document = std::move(document);
    m_document.settle();
    m_history = History();
    m_selection = {};
    m_structures.clear();
    m_currentLine = LineId::None;
    announce(Change::everything());
    Q_EMIT selectionChanged();
    markSaved();
}

void Session::markSaved()
{
    m_saved = m_history.revision();
    Q_EMIT historyChanged();
}

void Session::markUnsaved()
{
    m_saved.reset();
    Q_EMIT historyChanged();
}

void Session::commit(const QString& title)
{
    Patch patch = m_edit.takePatch();
    if (patch.isEmpty())
        return;
    m_history.push(title, std::move(patch));
    Q_EMIT historyChanged();
}

void Session::abandon()
{
    m_edit.revert();
    publish();
}

bool Session::applyAside(const QString& title, const std::function<void(Edit&, Progress&)>& work)
{
    Q_EMIT interrupting();
    Document copy = m_document;
    Patch patch;
    Change change;
    const auto run = [&](Progress& progress) {
        Edit edit(copy);
        work(edit, progress);
        progress.stopIfCancelled();
        change = copy.settle();
        patch = edit.takePatch();
        progress.stopIfCancelled();
    };
    if (Progress unwatched; !m_waiter)
        run(unwatched);
    else if (!m_waiter(title, run))
        return false;
    if (patch.isEmpty())
        return true;
    m_document = std::move(copy);
    m_history.push(title, std::move(patch));
    announce(change);
    Q_EMIT historyChanged();
    return true;
}

void Session::goTo(int steps)
{
    Q_EMIT interrupting();
    while (m_history.canUndo() && m_history.done() > steps)
        m_history.undo(m_document);
    while (m_history.canRedo() && m_history.done() < steps)
        m_history.redo(m_document);
    publish();
    Q_EMIT historyChanged();
}

void Session::undo()
{
    Q_EMIT interrupting();
    goTo(m_history.done() - 1);
}

void Session::redo()
{
    Q_EMIT interrupting();
    goTo(m_history.done() + 1);
}

void Session::select(Selection selection)
{
    if (selection == m_selection && m_structures.size() <= 1)
        return;
    m_selection = selection;
    m_structures = {selected<StructureId>()};
    if (const auto line = selected<LineId>(); line != LineId::None)
        m_currentLine = line;
    forgetVanished();
    Q_EMIT selectionChanged();
}

void Session::selectStructures(const std::vector<StructureId>& structures)
{
    if (structures == m_structures)
        return;
    m_structures = structures;
    m_selection = structures.empty() ? Selection() : structures.front();
    forgetVanished();
    Q_EMIT selectionChanged();
}

void Session::mark(const Region& region)
{
    if (region.isEmpty() && m_marked.isEmpty())
        return;
    m_marked = region;
    Q_EMIT markedChanged();
}

void Session::removeSelected()
{
    Q_EMIT interrupting();
    if (const auto line = selected<LineId>(); line != LineId::None)
        apply(tr("Remove sight line"),
              [&](Edit& edit) { edit.alterMarkers([&](Markers& markers) { markers.lines.erase(line); }); });
    else if (const auto unit = selected<UnitId>(); unit != UnitId::None)
        apply(tr("Remove unit"),
              [&](Edit& edit) { edit.alterMarkers([&](Markers& markers) { markers.remove(unit); }); });
    else if (const auto shape = selected<ShapeId>(); shape != ShapeId::None)
        apply(tr("Remove line"), [&](Edit& edit) { removeLines(edit, {shape}); });
    else if (const auto label = selected<LabelId>(); label != LabelId::None)
        apply(tr("Remove place name"),
              [&](Edit& edit) { edit.alterPart<Labels>([&](Labels& labels) { labels.all.erase(label); }); });
    else if (const auto contour = selected<ContourId>(); contour != ContourId::None)
        applyAside(tr("Remove contour"),
                   [&](Edit& edit, Progress& progress) { putContour(edit, contour, {}, progress); });
    else if (const std::vector<StructureId> structures = m_structures; !structures.empty())
        apply(tr("Remove %n structure(s)", nullptr, int(structures.size())), [&](Edit& edit) {
            for (const StructureId structure : structures)
                edit.remove(structure);
        });
    else if (!m_marked.isEmpty())
        applyAside(tr("Clear the marked area"), [&](Edit& edit, Progress&) { clear(edit, m_marked); });
}

void Session::publish()
{
    if (const Change change = m_document.settle(); !change.isEmpty())
        announce(change);
}

void Session::announce(const Change& change)
{
    if (change.wholeMap)
        m_marked = Region(m_document.size());
    m_readings.update(m_document, change);
    const bool reselected = forgetVanished();
    Q_EMIT changed(change);
    if (reselected)
        Q_EMIT selectionChanged();
}

bool Session::forgetVanished()
{
    const Markers& markers = m_document.markers();
    const auto* labels = m_document.part<Labels>();
    const std::pair before(m_selection, m_currentLine);
    const auto lost = std::erase_if(m_structures, [&](StructureId id) { return !terrain().structure(id); });
    if (!m_structures.empty())
        m_selection = m_structures.front();
    if (!markers.lines.contains(selected<LineId>()) && !markers.units.contains(selected<UnitId>()) &&
        !terrain().structure(selected<StructureId>()) && !m_document.shapes().contains(selected<ShapeId>()) &&
        !contourOf(m_document, selected<ContourId>()) &&
        !(labels && labels->all.contains(selected<LabelId>())))
        m_selection = {};
    if (!markers.lines.contains(m_currentLine))
        m_currentLine = markers.lines.empty() ? LineId::None : markers.lines.rbegin()->first;
    return lost > 0 || before != std::pair(m_selection, m_currentLine);
}

} // namespace defilade
