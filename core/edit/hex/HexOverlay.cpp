#include "core/edit/hex/HexOverlay.h"

#include "core/hex/HexViewshed.h"

namespace defilade {

/// A snapshot of all that the work reads.
struct HexOverlay::Job {
    HexOverlay& overlay;
    Lane& lane;
    std::shared_ptr<Progress> progress;
    Terrain terrain;
    HexMap map;
    HexBoard board;
    const HexRuleSet* rival;

    HexComparison comparison() const
    {
        if (rival)
            return {map, board, *rival};
        if (lane.index && lane.index->terrain().size() == terrain.size())
            lane.index->update(terrain);
        else
            lane.index.emplace(terrain);
        return {map, board, *lane.index};
    }

    /// On the overlay's own thread, unless the work has been cancelled by then.
    void deliver(const std::function<void()>& take) const
    {
        QMetaObject::invokeMethod(
            &overlay,
            [&owner = overlay, asked = progress, take] {
                if (asked->isCancelled())
                    return;
                take();
                Q_EMIT owner.changed();
            },
            Qt::QueuedConnection);
    }
};

void HexOverlay::Lane::cancel()
{
    thread.clear();
    std::exchange(progress, std::make_shared<Progress>())->cancel();
}

HexOverlay::HexOverlay(LiveBoard& board) : QObject(&board), m_board(board)
{
    for (Lane* lane : {&m_viewLane, &m_tallyLane})
        lane->thread.setMaxThreadCount(1);
    m_lull.setSingleShot(true);
    m_lull.setInterval(200);
    connect(&m_lull, &QTimer::timeout, this, &HexOverlay::startTally);
    connect(&board, &LiveBoard::changed, this, &HexOverlay::follow);
}

HexOverlay::~HexOverlay()
{
    for (Lane* lane : {&m_viewLane, &m_tallyLane}) {
        lane->cancel();
        lane->thread.waitForDone();
    }
}

void HexOverlay::setKind(Kind kind)
{
    if (std::exchange(m_kind, kind) != kind)
        restart();
}

void HexOverlay::setRival(const HexRuleSet* rival)
{
    if (std::exchange(m_rival, rival) != rival)
        restart();
}

void HexOverlay::restart()
{
    m_bounds = {};
    follow(true);
}

void HexOverlay::follow(bool rulingsDiffer)
{
    const HexRect bounds =
        m_board.survey() && m_kind != Kind::None ? m_board.survey()->map().bounds() : HexRect();
    const auto viewer = m_board.reading() && !bounds.isEmpty() && m_kind != Kind::DisagreementEverywhere
                            ? std::optional(m_board.reading()->line.from)
                            : std::nullopt;
    const bool isAnotherBoard = std::exchange(m_bounds, bounds) != bounds || bounds.isEmpty();
    if (isAnotherBoard || !viewer) {
        m_viewLane.cancel();
        m_view.reset();
        m_viewsShown = m_viewsAsked;
    }
    if (isAnotherBoard)
        m_tally.reset();
    if ((std::exchange(m_viewer, viewer) != viewer || rulingsDiffer) && viewer)
        askView();
    if (rulingsDiffer) {
        m_tallyLane.cancel();
        m_isTallying = compares() && !bounds.isEmpty();
        m_isTallying ? m_lull.start() : m_lull.stop();
    }
    Q_EMIT changed();
}

void HexOverlay::run(Lane& lane, const std::function<void(const Job&)>& work)
{
    const Job job{
        *this,  lane, lane.progress, m_board.session().terrain(), m_board.survey()->map(), *m_board.board(),
        m_rival};
    lane.thread.clear();
    lane.thread.start([this, job, work] {
        try {
            work(job);
        } catch (const Cancelled&) {
            return;
        } catch (const std::bad_alloc&) {
            job.deliver([this] {
                setKind(Kind::None);
                Q_EMIT m_board.session().noticed(tr("There is not enough memory for the hex overlay."));
            });
        }
    });
}

void HexOverlay::askView()
{
    run(m_viewLane,
        [this, viewer = *m_viewer, isComparison = compares(), number = ++m_viewsAsked](const Job& job) {
            const auto view = std::make_shared<View>(View{job.map.bounds(), viewer});
            if (isComparison)
                view->agreements = job.comparison().from(viewer, *job.progress);
            else
                view->rulings = hexViewshed(job.map, viewer, hexRuleSet(job.board.rules), job.board.options,
                                            job.progress.get());
            job.deliver([this, view, number] {
                m_view = std::move(*view);
                m_viewsShown = number;
            });
        });
}

void HexOverlay::startTally()
{
    if (!compares() || !m_board.survey())
        return;
    m_tallyLane.cancel();
    m_isTallying = true;
    run(m_tallyLane, [this](const Job& job) {
        const auto show = [&](const HexTally& tally, bool goesOn) {
            job.deliver([this, tally, goesOn] {
                m_tally = tally;
                m_isTallying = goesOn;
            });
        };
        show(job.comparison().tally(*job.progress, mostLines,
                                    [&](const HexTally& tally) { show(tally, true); }),
             false);
    });
    Q_EMIT changed();
}

void HexOverlay::stopTally()
{
    m_lull.stop();
    m_tallyLane.cancel();
    m_isTallying = false;
    Q_EMIT changed();
}

QString nameOf(HexOverlay::Kind kind)
{
    return std::array{HexOverlay::tr("No hex overlay"), HexOverlay::tr("Hex viewshed"),
                      HexOverlay::tr("Disagreement from the viewer"),
                      HexOverlay::tr("Disagreement over the board")}[int(kind)];
}

} // namespace defilade
