/* One search by OpenSpiel's MCTSBot, with one rollout and no solver. Usage: search GAME ITERATIONS.
 * Prints the seconds that it took, and what Selvage's JSON must hold. */
#include <chrono>
#include <cmath>
#include <iostream>

#include "open_spiel/algorithms/mcts.h"
#include "open_spiel/spiel.h"

int main(int count, char **words)
{
    namespace algorithms = open_spiel::algorithms;
    if (count != 3)
        return 2;
    const int rollouts = 1, seed = 1, megabytes = 4000;
    std::shared_ptr<const open_spiel::Game> game = open_spiel::LoadGame(words[1]);
    /* Its payoffs run from -1 to 1, so its weight of exploration is twice Selvage's. */
    algorithms::MCTSBot bot(*game,
                            std::make_shared<algorithms::RandomRolloutEvaluator>(rollouts, seed),
                            2 * std::sqrt(2.0), std::stoi(words[2]), megabytes, false, seed, false);
    std::chrono::steady_clock::time_point began = std::chrono::steady_clock::now();
    open_spiel::Action move = bot.Step(*game->NewInitialState());
    std::chrono::duration<double> taken = std::chrono::steady_clock::now() - began;
    std::cout << taken.count() << " \"move\":\"" << move + 1 << "\"\n";
}
