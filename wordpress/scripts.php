<?php
/** Loads the scripts that a page's games need. */

namespace RunnerGame;

defined( 'ABSPATH' ) || exit;

function register_scripts(): void {
	// It has no file: what is added to it prepares the page's tags before the game's script runs.
	wp_register_script( 'runner-game-tags', false, array(), VERSION, true );
	wp_register_script( 'runner-game', plugins_url( 'runner-game.min.js', __FILE__ ), array( 'runner-game-tags' ), VERSION, true );
	wp_add_inline_script( 'runner-game', table()->bestsScript, 'before' );
	wp_register_script( 'runner-game-notes', plugins_url( 'notes.js', __FILE__ ), array( 'runner-game', 'wp-i18n' ), VERSION, true );
	wp_set_script_translations( 'runner-game-notes', 'runner-game' );
}

/** Whether some attributes meet a condition: an attribute, and the word in it if any value will not do. */
function meets( array $attributes, object $condition ): bool {
	$value = strtolower( unquote( $attributes[ $condition->attribute ] ?? '' ) );
	if ( ! isset( $condition->word ) ) {
		return '' !== $value;
	}
	$words = preg_split( '/[^a-z0-9]+/', $value );
	return in_array( $condition->word, $condition->isList ? $words : array( $words[0] ), true );
}

/** The files that a game needs besides its own script. The build asked the game which value needs which. */
function add_ons_for( array $game ): array {
	$tags  = array_merge( array( $game['attributes'] + $game['styles'] + array( 'lang' => get_bloginfo( 'language' ) ) ), $game['stages'] );
	$files = array();
	foreach ( table()->addOns as $add_on ) {
		if ( array_filter( $tags, fn( array $attributes ): bool => meets( $attributes, $add_on ) ) ) {
			array_push( $files, ...$add_on->scripts );
		}
	}
	return array_values( array_unique( $files ) );
}

function enqueue_scripts( array $game ): void {
	wp_enqueue_script( 'runner-game' );
	foreach ( add_ons_for( $game ) as $file ) {
		wp_enqueue_script( basename( $file, '.min.js' ), plugins_url( $file, __FILE__ ), array( 'runner-game' ), VERSION, true );
	}
	if ( current_user_can( 'edit_posts' ) ) {
		wp_enqueue_script( 'runner-game-notes' );
	}
}

add_action( 'init', __NAMESPACE__ . '\register_scripts' );
