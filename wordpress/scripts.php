<?php
/** Gives a page with games the loader, which fetches the scripts that they need. */

namespace RunnerGame;

defined( 'ABSPATH' ) || exit;

const LOADER = 'runner-game.auto.min.js';

/** These ask Autoptimize, LiteSpeed Cache, WP Rocket and Jetpack Boost to leave a script where it is. */
const KEEP_IN_PLACE = 'data-noptimize="1" data-no-optimize="1" data-no-minify="1" data-jetpack-boost="ignore"';

function register_scripts(): void {
	// It has no file: what is added to it prepares the page's tags before the loader runs.
	wp_register_script( 'runner-game-tags', false, array(), VERSION, true );
	wp_register_script( 'runner-game', plugins_url( LOADER, __FILE__ ), array( 'runner-game-tags' ), VERSION, true );
	wp_add_inline_script( 'runner-game', table()->bestsScript, 'before' );
	wp_register_script( 'runner-game-notes', plugins_url( 'notes.js', __FILE__ ), array( 'runner-game', 'wp-i18n' ), VERSION, true );
	wp_set_script_translations( 'runner-game-notes', 'runner-game' );
}

/** The loader finds the other scripts beside its own address, so it must not be merged into another file. */
function keep_loader_in_place( string $tag, string $handle ): string {
	return 'runner-game' === $handle ? preg_replace( '/<script(?=[^>]* src=)/', '<script ' . KEEP_IN_PLACE, $tag ) : $tag;
}

function enqueue_scripts(): void {
	wp_enqueue_script( 'runner-game' );
	if ( current_user_can( 'edit_posts' ) ) {
		wp_enqueue_script( 'runner-game-notes' );
	}
}

add_action( 'init', __NAMESPACE__ . '\register_scripts' );
add_filter( 'script_loader_tag', __NAMESPACE__ . '\keep_loader_in_place', 10, 2 );
