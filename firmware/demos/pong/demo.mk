demo.pong.profiles := small medium large
